import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Serves calls of a Java solution. The protocol is in protocol.rs. Before its arguments come the
 * solution's class, its method, and the class of the method's list.
 */
final class LadderDriver implements Runnable {
  private static final int SHOWN_FRAMES = 6;
  // The collector scans the whole stack, so a deeper one turns endless recursion into a timeout.
  private static final long LARGEST_STACK = 64L << 20;

  private final String className;
  private final String methodName;
  private final Class<?> listType;
  private final BufferedReader requests;
  private final OutputStream replies;

  private LadderDriver(String[] arguments) throws IOException, ClassNotFoundException {
    className = arguments[0];
    methodName = arguments[1];
    listType = arguments[2].endsWith("[]") ? String[].class : Class.forName(arguments[2]);
    requests =
        new BufferedReader(
            new InputStreamReader(new FileInputStream(arguments[3]), StandardCharsets.UTF_8));
    replies = new FileOutputStream(arguments[4]);
  }

  public static void main(String[] arguments) throws Exception {
    long stack = Math.min(Long.parseLong(arguments[5]), LARGEST_STACK);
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
      // The class is only loaded here: none of the user's code runs before the greeting.
      Class<?> owner = Class.forName(className, false, LadderDriver.class.getClassLoader());
      reply("hello " + ProcessHandle.current().pid());
      try {
        serve(owner, owner.getDeclaredMethod(methodName, String.class, String.class, listType));
      } catch (NoSuchMethodException error) {
        reply("unusable `" + methodName + "` must take two Strings and a list from java.util");
      }
    } catch (IOException | ReflectiveOperationException error) {
      error.printStackTrace();
    }
  }

  private void serve(Class<?> owner, Method method)
      throws IOException, ReflectiveOperationException {
    method.setAccessible(true);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    try {
      Class.forName(className);
    } catch (Error error) {
      reply(describeError(error));
      return;
    }
    reply("ready");
    LadderHeap heap = new LadderHeap();
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      heap.sweep();
      try {
        String[] words = request.split(" ");
        Object list = collect(Arrays.asList(words).subList(2, words.length));
        Object solution = isStatic ? null : create(owner);
        long started = System.nanoTime();
        Object value = method.invoke(solution, words[0], words[1], list);
        reply("answer " + (System.nanoTime() - started) + " " + LadderValue.of(value));
      } catch (InvocationTargetException | RuntimeException | Error error) {
        reply(describeError(error));
      } catch (ReflectiveOperationException error) {
        reply("unusable `" + owner.getSimpleName() + "` needs a constructor without arguments");
      }
    }
  }

  private Object collect(List<String> words) throws ReflectiveOperationException {
    if (listType == String[].class) {
      return words.toArray(new String[0]);
    }
    if (listType.isAssignableFrom(ArrayList.class)) {
      return new ArrayList<>(words);
    }
    if (listType == Set.class) {
      return new HashSet<>(words);
    }
    return listType.getConstructor(Collection.class).newInstance(words);
  }

  /** A new object for each call, as on LeetCode. An inner class gets a new outer object too. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private static String describeError(Throwable wrapped) {
    Throwable error = wrapped;
    while (error.getCause() != null
        && (error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError)) {
      error = error.getCause();
    }
    if (error instanceof OutOfMemoryError) {
      return "memory";
    }
    Set<String> lines = new LinkedHashSet<>();
    lines.add((error instanceof StackOverflowError ? "overflow " : "thrown ") + error);
    for (StackTraceElement frame : error.getStackTrace()) {
      boolean isUsers =
          frame.getModuleName() == null
              && frame.getLineNumber() > 0
              && !frame.getClassName().matches("LadderDriver|LadderValue|javafx[.].*");
      if (isUsers && lines.size() <= SHOWN_FRAMES) {
        String place = "LadderSolution.java:" + frame.getLineNumber();
        lines.add("    at " + place + " in " + frame.getMethodName());
      }
    }
    return String.join("\n", lines);
  }

  private synchronized void reply(String line) throws IOException {
    System.out.flush();
    System.err.flush();
    replies.write((line.replace('\n', (char) 0x1e) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}
