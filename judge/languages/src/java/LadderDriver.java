import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ladder.LadderShow;
import ladder.LadderSteps;

/**
 * Serves calls of a Java solution. The protocol is in protocol.rs. Before its arguments come the
 * solution's class, in which %d stands for the number of a copy, and its method.
 */
final class LadderDriver implements Runnable {
  private static final int MOST_FRAMES = 40;
  private static final int MOST_BYTES_TRACED = 512 << 10;
  // The collector scans the whole stack, so a deeper one turns endless recursion into a timeout.
  private static final long LARGEST_STACK = 64L << 20;

  private final String className;
  private final String methodName;
  private final Map<String, LadderMethod> copies = new HashMap<>();
  private final BufferedReader requests;
  private final OutputStream replies;

  private LadderDriver(String[] arguments) throws IOException {
    className = arguments[0];
    methodName = arguments[1];
    requests =
        new BufferedReader(
            new InputStreamReader(new FileInputStream(arguments[2]), StandardCharsets.UTF_8));
    replies = new FileOutputStream(arguments[3]);
  }

  public static void main(String[] arguments) throws Exception {
    long stack = Math.min(Long.parseLong(arguments[4]), LARGEST_STACK);
    LadderDriver driver = new LadderDriver(arguments);
    Thread solution = new Thread(null, driver, "solution", stack);
    solution.start();
    try {
      if (LadderHeap.isFilledBy(solution)) {
        driver.reply("memory");
      }
    } catch (OutOfMemoryError error) {
      // The solution's thread gets the same error, and reports it.
    }
    solution.join();
    System.exit(0);
  }

  @Override
  public void run() {
    try {
      reply("hello " + ProcessHandle.current().pid());
      try {
        copy("0");
      } catch (ReflectiveOperationException | Error error) {
        reply(describeError(error));
        return;
      }
      reply("ready");
      LadderHeap heap = new LadderHeap();
      for (String request = requests.readLine();
          request != null && !request.isEmpty();
          request = requests.readLine()) {
        heap.sweep();
        reply(answer(request.split(" ")));
      }
    } catch (IOException error) {
      error.printStackTrace();
    }
  }

  private LadderMethod copy(String number) throws ReflectiveOperationException {
    if (!copies.containsKey(number)) {
      LadderSteps.begin(new String[] {number}, Integer.MAX_VALUE);
      copies.put(number, new LadderMethod(className.replace("%d", number), methodName));
    }
    return copies.get(number);
  }

  private String answer(String[] request) {
    try {
      String[] settings = request[0].split(",");
      LadderMethod method = copy(settings[0]);
      LadderShow.room = MOST_BYTES_TRACED;
      LadderSteps.begin(settings, Long.parseLong(request[1]));
      Object list = method.collect(Arrays.asList(request).subList(4, request.length));
      Object receiver = method.receiver();
      long started = System.nanoTime();
      Object value = method.call(receiver, request[2], request[3], list);
      return "answer " + (System.nanoTime() - started) + " " + LadderValue.of(value);
    } catch (ReflectiveOperationException | RuntimeException | Error error) {
      return describeError(error);
    } finally {
      if (!request[1].equals("0")) {
        LadderSteps.printCounts();
      }
    }
  }

  private static String describeError(Throwable wrapped) {
    if (LadderSteps.left < 0) {
      return "exhausted";
    }
    if (wrapped instanceof NoSuchMethodException || wrapped instanceof ClassNotFoundException) {
      return "uncallable " + wrapped.getMessage();
    }
    Throwable error = wrapped;
    while (error.getCause() != null
        && (error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError)) {
      error = error.getCause();
    }
    if (error instanceof OutOfMemoryError) {
      return "memory";
    }
    List<String> lines = new ArrayList<>();
    lines.add((error instanceof StackOverflowError ? "overflow " : "thrown ") + error);
    for (StackTraceElement frame : error.getStackTrace()) {
      boolean isUsers =
          frame.getModuleName() == null
              && frame.getLineNumber() > 0
              && !frame.getClassName().matches("Ladder(Driver|Method|Value)|javafx[.].*");
      if (isUsers && lines.size() <= MOST_FRAMES) {
        lines.add(frame.getLineNumber() + " " + frame.getMethodName());
      }
    }
    return String.join(String.valueOf((char) 0x1f), lines);
  }

  private synchronized void reply(String line) throws IOException {
    System.out.flush();
    System.err.flush();
    replies.write((line.replace('\n', (char) 0x1e) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}
