import java.io.BufferedReader;
import java.io.File;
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
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Serves calls of a Java solution. The protocol is in protocol.rs. */
final class LadderDriver implements Runnable {
  private static final String SOURCE_NAME = "LadderSolution.java";
  private static final int SHOWN_FRAMES = 6;
  // The collector scans the whole stack, so a deeper one turns endless recursion into a timeout.
  private static final long LARGEST_STACK = 64L << 20;

  private final File classes;
  private final BufferedReader requests;
  private final OutputStream replies;

  private LadderDriver(String[] arguments) throws IOException {
    classes = new File(arguments[0]);
    requests =
        new BufferedReader(
            new InputStreamReader(new FileInputStream(arguments[1]), StandardCharsets.US_ASCII));
    replies = new FileOutputStream(arguments[2]);
  }

  public static void main(String[] arguments) throws IOException {
    long stack = Math.min(Long.parseLong(arguments[3]), LARGEST_STACK);
    new Thread(null, new LadderDriver(arguments), "solution", stack).start();
  }

  @Override
  public void run() {
    try {
      // Classes are only loaded here: none of the user's code runs before the greeting.
      Map<String, Method> found = findMethods();
      reply("hello " + ProcessHandle.current().pid());
      if (found.isEmpty()) {
        reply("unusable there is no method `ladderLength` that takes two words and a list");
      } else if (found.size() > 1 && !found.containsKey("Solution")) {
        String owners = String.join("` and `", found.keySet());
        reply("unusable there are several solutions, in `" + owners
            + "`; name the one to judge `Solution`");
      } else {
        serve(found.getOrDefault("Solution", found.values().iterator().next()));
      }
    } catch (IOException | ClassNotFoundException error) {
      error.printStackTrace();
    }
  }

  /** Each class's solution, by the class's simple name. */
  private Map<String, Method> findMethods() throws ClassNotFoundException {
    Map<String, Method> found = new TreeMap<>();
    for (String file : classes.list()) {
      if (!file.endsWith(".class")) {
        continue;
      }
      String name = file.substring(0, file.length() - ".class".length());
      Class<?> owner = Class.forName(name, false, LadderDriver.class.getClassLoader());
      for (Method method : owner.getDeclaredMethods()) {
        // Of two overloads, LeetCode calls the one that takes a list.
        if (isSolution(method)
            && (method.getParameterTypes()[2] == List.class
                || !found.containsKey(owner.getSimpleName()))) {
          found.put(owner.getSimpleName(), method);
        }
      }
    }
    return found;
  }

  private static boolean isSolution(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return (method.getName().equals("ladderLength") || method.getName().equals("ladder_length"))
        && !Modifier.isAbstract(method.getModifiers())
        && types.length == 3
        && types[0] == String.class
        && types[1] == String.class
        && types[2].isInstance(collect(types[2], List.of()));
  }

  private static Object collect(Class<?> type, List<String> words) {
    if (type == String[].class) {
      return words.toArray(new String[0]);
    }
    return type.isAssignableFrom(ArrayList.class) ? new ArrayList<>(words) : new HashSet<>(words);
  }

  private void serve(Method method) throws IOException {
    method.setAccessible(true);
    Class<?> owner = method.getDeclaringClass();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    try {
      Class.forName(owner.getName());
    } catch (ClassNotFoundException | Error error) {
      reply(describeError(error));
      return;
    }
    reply("ready");
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      String[] words = request.split(" ");
      List<String> listed = Arrays.asList(words).subList(2, words.length);
      Object list = collect(method.getParameterTypes()[2], listed);
      try {
        Object solution = isStatic ? null : create(owner);
        long started = System.nanoTime();
        Object value = method.invoke(solution, words[0], words[1], list);
        reply("answer " + (System.nanoTime() - started) + " " + describeValue(value));
      } catch (InvocationTargetException | Error error) {
        reply(describeError(error));
      } catch (ReflectiveOperationException error) {
        reply("unusable `" + owner.getSimpleName() + "` needs a constructor without arguments");
      }
    }
  }

  /** A new object for each call, as on LeetCode. An inner class gets a new outer object too. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private static String describeValue(Object value) {
    if (value == null) {
      return "nothing";
    }
    if (value instanceof Integer || value instanceof Long || value instanceof Short) {
      return value.toString();
    }
    return "a value of type " + value.getClass().getSimpleName();
  }

  private static String describeError(Throwable wrapped) {
    boolean isWrapper =
        wrapped instanceof InvocationTargetException
            || wrapped instanceof ExceptionInInitializerError;
    Throwable error = isWrapper ? wrapped.getCause() : wrapped;
    if (error instanceof OutOfMemoryError) {
      return "memory";
    }
    Set<String> lines = new LinkedHashSet<>();
    lines.add((error instanceof StackOverflowError ? "overflow " : "thrown ") + error);
    for (StackTraceElement frame : error.getStackTrace()) {
      if (SOURCE_NAME.equals(frame.getFileName()) && lines.size() <= SHOWN_FRAMES) {
        lines.add("    at " + SOURCE_NAME + ":" + frame.getLineNumber() + " in "
            + frame.getMethodName());
      }
    }
    return String.join("\n", lines);
  }

  private void reply(String line) throws IOException {
    System.out.flush();
    System.err.flush();
    replies.write((line.replace('\n', (char) 0x1e) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}
