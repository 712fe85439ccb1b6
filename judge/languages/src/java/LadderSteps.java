package ladder;

import java.util.Arrays;

/** Counts the steps of a copy, and says which arms of its switches are on. */
public final class LadderSteps {
  /** How many steps the current call may still make. */
  public static long left = Long.MAX_VALUE;

  private static int[] armsOn = {};
  private static int[] counts = {};

  private LadderSteps() {}

  /** Starts a call. The settings are the number of its copy, and then its arms. */
  public static void begin(String[] settings, long steps) {
    left = steps;
    counts = new int[0];
    armsOn = new int[settings.length - 1];
    for (int index = 0; index < armsOn.length; index++) {
      armsOn[index] = Integer.parseInt(settings[index + 1]);
    }
  }

  /** Counts an arrival at a place. */
  public static void step(int place) {
    if (place >= counts.length) {
      counts = Arrays.copyOf(counts, place + 1);
    }
    counts[place]++;
    if (place == 0 && --left < 0) {
      throw new Error();
    }
  }

  /** Whether any of these arms is on. */
  public static boolean isOn(int first, int last) {
    for (int arm : armsOn) {
      if (first <= arm && arm <= last) {
        return true;
      }
    }
    return false;
  }

  /** Ends a call. */
  public static void printCounts() {
    System.err.print("\035counts " + Arrays.toString(counts).replaceAll("[\\[,\\]]", "") + "\034");
  }
}
