import java.util.Arrays;
import java.util.Collection;

/** Writes what a solution returned, as protocol.rs says. */
final class LadderValue {
  private static final int MOST_BYTES = 4 << 20;

  private final StringBuilder json = new StringBuilder();

  static String of(Object value) {
    if (value instanceof Integer || value instanceof Long || value instanceof Short) {
      return value.toString();
    }
    if (itemsOf(value) == null) {
      return describe(value);
    }
    LadderValue writer = new LadderValue();
    String refusal = writer.writeList(value, 1);
    return refusal == null ? writer.json.toString() : refusal;
  }

  private static Collection<?> itemsOf(Object value) {
    if (value instanceof Object[]) {
      return Arrays.asList((Object[]) value);
    }
    return value instanceof Collection ? (Collection<?>) value : null;
  }

  private static String describe(Object value) {
    return value == null ? "nothing (null)" : "a value of type " + value.getClass().getSimpleName();
  }

  /** Gives null, or else what to say in place of the JSON. */
  private String writeList(Object list, int depth) {
    json.append('[');
    int start = json.length();
    for (Object item : itemsOf(list)) {
      if (json.length() > start) {
        json.append(',');
      }
      String refusal = null;
      if (item instanceof String) {
        writeWord((String) item);
      } else if (itemsOf(item) == null) {
        refusal = "a list that holds " + (item == null ? "null" : describe(item));
      } else {
        refusal = depth == 1 ? writeList(item, 2) : "lists nested more than two deep";
      }
      if (refusal != null || json.length() > MOST_BYTES) {
        return refusal == null ? "enormous" : refusal;
      }
    }
    json.append(']');
    return null;
  }

  private void writeWord(String word) {
    json.append('"');
    for (int at = 0; at < word.length() && json.length() <= MOST_BYTES; at++) {
      char letter = word.charAt(at);
      if (letter < ' ' || letter == '"' || letter == '\\') {
        json.append(String.format("\\u%04x", (int) letter));
      } else {
        json.append(letter);
      }
    }
    json.append('"');
  }
}
