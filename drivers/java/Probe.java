package stardart;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.StringJoiner;

/** What a solution calls once it has been edited for a trace or a search. */
public final class Probe {
  private static final int MOST_NOTES = most("NOTES"), MOST_TURNS = most("TURNS"), LONGEST = most("VALUE"), DEEPEST = 3;
  private static final Error ENDLESS = new Error("endless loop");

  static int turns, notes;

  static int most(String name) {
    return Integer.parseInt(System.getenv("STARDART_MOST_".concat(name)));
  }

  public static void turn() {
    if (++turns > MOST_TURNS) throw ENDLESS;
  }

  // Each reports a value and some variables, and gives the value back. A number that came back
  // boxed would change the meaning of `==`, so each primitive type has its own.

  public static boolean note(int probe, boolean value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  public static char note(int probe, char value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  public static int note(int probe, int value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  public static long note(int probe, long value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  public static double note(int probe, double value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  public static <Value> Value note(int probe, Value value, Object[] reads) {
    report(probe, value, reads);
    return value;
  }

  private static void report(int probe, Object value, Object[] reads) {
    if (notes >= MOST_NOTES) return;
    StringBuilder note = new StringBuilder("\u001e").append(notes++).append(' ').append(probe);
    note.append('\u001d').append(noted(value));
    for (Object read : reads) note.append('\u001d').append(noted(read));
    System.err.print(note.append('\u001f'));
  }

  private static String noted(Object value) {
    try {
      String text = show(value, 0);
      return text.substring(0, Math.min(LONGEST, text.length()));
    } catch (ReflectiveOperationException | RuntimeException failed) {
      return "";
    }
  }

  /** Runs none of the user's code. Gives nothing for a value that cannot be shown. */
  private static String show(Object value, int depth) throws ReflectiveOperationException {
    if (value instanceof CharSequence) return "\"" + value + "\"";
    if (value instanceof Character) {
      char letter = (Character) value;
      if (letter == 0) return "'\\0'";
      // A control character is being used as a number, so it is shown as one.
      return Character.isISOControl(letter) ? String.valueOf((int) letter) : "'" + letter + "'";
    }
    if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Enum) return ((Enum<?>) value).name();
    if (value instanceof Throwable) return nameOf((Throwable) value);
    if (depth > DEEPEST) return "...";

    boolean isStandard = value.getClass().getName().startsWith("java.");
    StringJoiner items = new StringJoiner(", ", "[", "]");
    if (value.getClass().isArray()) {
      for (int at = 0; at < Array.getLength(value) && items.length() < LONGEST; at++) {
        items.add(show(Array.get(value, at), depth + 1));
      }
    } else if (isStandard && value instanceof Collection) {
      for (Object item : (Collection<?>) value) {
        if (items.length() >= LONGEST) break;
        items.add(show(item, depth + 1));
      }
    } else if (isStandard && value instanceof Map) {
      // Only the entries are read: looking a key up would reorder some maps.
      items = new StringJoiner(", ", "{", "}");
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        items.add(show(entry.getKey(), depth + 1) + "=" + show(entry.getValue(), depth + 1));
      }
    } else {
      return isStandard || value.getClass().isSynthetic() ? "" : fieldsOf(value, depth);
    }
    return items.toString();
  }

  /** The message of the user's own exception may be the user's code. */
  private static String nameOf(Throwable error) {
    String message = error.getClass().getName().startsWith("java.") ? error.getMessage() : null;
    return error.getClass().getSimpleName() + (message == null ? "" : ": " + message);
  }

  private static String fieldsOf(Object value, int depth) throws ReflectiveOperationException {
    StringJoiner fields = new StringJoiner(", ", value.getClass().getSimpleName() + "{", "}");
    for (Field field : value.getClass().getDeclaredFields()) {
      if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
      field.setAccessible(true);
      fields.add(field.getName() + "=" + show(field.get(value), depth + 1));
    }
    return fields.toString();
  }
}
