import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * Tells when the heap is as good as full. Java itself gives up only after several full
 * collections, and with millions of small objects those take longer than the time limit.
 */
final class LadderHeap {
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final long EIGHTH = RUNTIME.maxMemory() / 8;
  // Collecting takes this long only if the objects live on. Garbage costs next to nothing.
  private static final long LEAST_COLLECTING_MILLISECONDS = EIGHTH >> 19;

  private long usedAfterSweep;

  /** Between calls, so that one call's garbage never counts against the next. */
  void sweep() {
    if (used() > usedAfterSweep + EIGHTH) {
      System.gc();
      usedAfterSweep = used();
    }
  }

  /** Waits until the solution ends or fills the heap, and says whether it filled it. */
  static boolean isFilledBy(Thread solution) throws InterruptedException {
    long collectingAtHalf = 0;
    while (solution.isAlive()) {
      long eighths = used() / EIGHTH;
      if (eighths >= 7 && collecting() - collectingAtHalf > LEAST_COLLECTING_MILLISECONDS) {
        return true;
      }
      if (eighths >= 1 && eighths < 4) {
        collectingAtHalf = collecting();
      }
      solution.join(eighths < 4 ? 50 : 2);
    }
    return false;
  }

  private static long used() {
    return RUNTIME.totalMemory() - RUNTIME.freeMemory();
  }

  private static long collecting() {
    long milliseconds = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      milliseconds += collector.getCollectionTime();
    }
    return milliseconds;
  }
}
