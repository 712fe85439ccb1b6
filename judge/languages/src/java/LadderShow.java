package ladder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints a variable of a traced copy, as tracing/value.rs reads it. */
public final class LadderShow {
  private static final int MOST_CHARACTERS = 2000;
  private static final int MOST_DEPTH = 4;
  private static final char ELLIPSIS = 0x2026;

  /** The bytes that the current call may still record. */
  public static int room;

  private LadderShow() {}

  /** Reports a value under the number of its call. */
  public static void show(int number, Object value) {
    LadderSteps.step(number);
    if (room <= 0) {
      return;
    }
    StringBuilder text = new StringBuilder();
    try {
      print(value, 0, text);
    } catch (ReflectiveOperationException | RuntimeException error) {
      text = new StringBuilder("?");
    }
    if (text.length() > MOST_CHARACTERS) {
      text.setLength(MOST_CHARACTERS);
      text.append(ELLIPSIS);
    }
    text.insert(0, ' ').insert(0, number).insert(0, '\035').append('\034');
    byte[] report = text.toString().getBytes(StandardCharsets.UTF_8);
    room -= report.length;
    System.err.write(report, 0, report.length);
    System.err.flush();
  }

  private static void print(Object value, int depth, StringBuilder text)
      throws ReflectiveOperationException {
    if (value instanceof char[]) {
      print(new String((char[]) value), depth, text);
    } else if (value instanceof CharSequence) {
      text.append('"').append(value.toString().replace('"', '\'')).append('"');
    } else if (value == null || value.getClass().getName().startsWith("java.lang.")) {
      text.append(value);
    } else if (depth > MOST_DEPTH) {
      text.append('?');
    } else if (value instanceof Map) {
      printAll("{}", ((Map<?, ?>) value).entrySet(), depth, text);
    } else if (value instanceof Map.Entry) {
      print(((Map.Entry<?, ?>) value).getKey(), depth, text);
      print(((Map.Entry<?, ?>) value).getValue(), depth, text.append(": "));
    } else if (value instanceof Iterable) {
      printAll(value instanceof Set ? "{}" : "[]", (Iterable<?>) value, depth, text);
    } else {
      printAll(value.getClass().isArray() ? "[]" : "()", parts(value), depth, text);
    }
  }

  private static void printAll(String brackets, Iterable<?> items, int depth, StringBuilder text)
      throws ReflectiveOperationException {
    text.append(brackets.charAt(0));
    String between = "";
    for (Object item : items) {
      if (text.length() > MOST_CHARACTERS) {
        return;
      }
      print(item, depth + 1, text.append(between));
      between = ", ";
    }
    text.append(brackets.charAt(1));
  }

  /** The items of an array, or the fields of an object. */
  private static List<Object> parts(Object value) throws ReflectiveOperationException {
    List<Object> parts = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int index = 0; index < Math.min(Array.getLength(value), MOST_CHARACTERS); index++) {
        parts.add(Array.get(value, index));
      }
    }
    for (Field field : value.getClass().getDeclaredFields()) {
      if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
        field.setAccessible(true);
        parts.add(field.get(value));
      }
    }
    return parts;
  }
}
