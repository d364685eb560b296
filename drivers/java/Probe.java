package stardart;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.StringJoiner;

/** What a solution calls once it has been edited for a trace or a search. */
public final class Probe {
  private static final int MOST_NOTES = most("NOTES"), MOST_TURNS = most("TURNS"), LONGEST = most("VALUE"), DEEPEST = 3;
  private static final Error ENDLESS = new Error("endless loop");

  static int turns;
  private static int notes;
  /** A learner's own toString may be traced too. */
  private static boolean isShowing;

  static int most(String name) {
    return Integer.parseInt(System.getenv("STARDART_MOST_".concat(name)));
  }

  public static void turn() {
    if (++turns > MOST_TURNS) throw ENDLESS;
  }

  public static void note(int line, String name, Object value) {
    if (isShowing || notes++ >= MOST_NOTES) return;
    isShowing = true;
    String text;
    try {
      text = show(value, 0);
    } catch (ReflectiveOperationException | RuntimeException failed) {
      text = "{...}";
    }
    isShowing = false;
    text = text.substring(0, Math.min(LONGEST, text.length()));
    System.err.print("\u001e" + line + "\t" + name + "\t" + text + "\u001f");
  }

  private static String show(Object value, int depth) throws ReflectiveOperationException {
    if (value instanceof CharSequence) return "\"" + value + "\"";
    if (value instanceof Character) return value.equals('\0') ? "'\\0'" : "'" + value + "'";
    if (value == null) return "null";
    if (depth > DEEPEST) return "...";

    StringJoiner items = new StringJoiner(", ", "[", "]");
    if (value.getClass().isArray()) {
      for (int at = 0; at < Array.getLength(value) && items.length() < LONGEST; at++) {
        items.add(show(Array.get(value, at), depth + 1));
      }
      return items.toString();
    }
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) {
        if (items.length() >= LONGEST) break;
        items.add(show(item, depth + 1));
      }
      return items.toString();
    }
    boolean printsItself = value.getClass().getMethod("toString").getDeclaringClass() != Object.class;
    return printsItself ? value.toString() : fieldsOf(value, depth);
  }

  private static String fieldsOf(Object value, int depth) throws ReflectiveOperationException {
    if (value.getClass().getName().startsWith("java.")) return "{...}";
    StringJoiner fields = new StringJoiner(", ", value.getClass().getSimpleName() + "{", "}");
    for (Field field : value.getClass().getDeclaredFields()) {
      if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
      field.setAccessible(true);
      fields.add(field.getName() + "=" + show(field.get(value), depth + 1));
    }
    return fields.toString();
  }
}
