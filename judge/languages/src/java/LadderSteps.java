package ladder;

/** Counts the passes of loops in an edited copy of a solution. */
public final class LadderSteps {
  /** How many the current call may still make. */
  public static long left = Long.MAX_VALUE;

  private LadderSteps() {}

  /** An edited copy calls this at each pass of a loop. */
  public static void step() {
    if (--left < 0) {
      throw new Error();
    }
  }
}
