package stardart;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Calls a Java solution on batches of games. The protocol is in docs/architecture.md.
 *
 * <p>It lives in a package of its own, where no class of the solution can hide a standard one.
 */
public final class StardartDriver {
  private static final int LIMIT = 1_000_000_000;
  private static final int NOT_A_SCORE = LIMIT + 1, THREW = LIMIT + 2, DIED = LIMIT + 3;

  private final String className, methodName, fileName;
  private Method method;
  private Constructor<?> constructor;
  /** What the last game returned or threw. */
  private Object last;

  private StardartDriver(String[] args) {
    className = args[0];
    methodName = args[1];
    fileName = args[2];
  }

  public static void main(String[] args) throws Exception {
    DataInputStream requests = new DataInputStream(System.in);
    OutputStream replies = new FileOutputStream(FileDescriptor.out);
    boolean watched = System.getenv("STARDART_WATCHED") != null;
    OutputStream sink = watched ? new FileOutputStream(FileDescriptor.err) : new Mute();
    PrintStream prints = new PrintStream(sink, true, "UTF-8");
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(prints);
    System.setErr(prints);

    StardartDriver driver = new StardartDriver(args);
    replies.write("ready\n".getBytes(StandardCharsets.UTF_8));
    try {
      while (true) {
        ByteBuffer header = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
        requests.readFully(header.array());
        byte[] lines = new byte[header.getInt(4)];
        requests.readFully(lines);
        driver.run(new String(lines, StandardCharsets.ISO_8859_1), header.getInt(0), header.getInt(8) == 1, replies);
      }
    } catch (EOFException end) {
      prints.flush();
      Runtime.getRuntime().halt(0);
    }
  }

  private void run(String lines, int count, boolean fresh, OutputStream replies) throws IOException {
    ByteBuffer answers = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
    long started = System.nanoTime();
    for (int start = 0; answers.hasRemaining(); ) {
      int end = lines.indexOf('\n', start);
      answers.putInt(answer(lines.substring(start, end)));
      if (fresh) method = null;
      start = end + 1;
    }
    StringBuilder trailer = new StringBuilder().append(System.nanoTime() - started).append("\t0\t");
    trailer.append(count == 1 ? line() : 0).append('\t').append(count == 1 ? detail() : "").append('\n');
    replies.write(answers.array());
    replies.write(trailer.toString().getBytes(StandardCharsets.UTF_8));
  }

  private int answer(String game) {
    try {
      if (method == null) load();
      last = method.invoke(constructor == null ? null : create(constructor), game);
    } catch (Throwable thrown) {
      while (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
        thrown = thrown.getCause();
      }
      last = thrown;
      return thrown instanceof VirtualMachineError ? DIED : THREW;
    }
    double value = last instanceof Number ? ((Number) last).doubleValue() : Double.NaN;
    return value == Math.rint(value) && Math.abs(value) <= LIMIT ? (int) value : NOT_A_SCORE;
  }

  /** A new class loader gives new static fields. */
  private void load() throws Exception {
    URL[] path = {new File("classes").toURI().toURL()};
    Class<?> type = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent()).loadClass(className);
    Method found = type.getDeclaredMethod(methodName, String.class);
    found.setAccessible(true);
    constructor = Modifier.isStatic(found.getModifiers()) ? null : plainest(type);
    method = found;
  }

  private static Constructor<?> plainest(Class<?> type) {
    Constructor<?> best = null;
    for (Constructor<?> one : type.getDeclaredConstructors()) {
      if (best == null || one.getParameterCount() < best.getParameterCount()) best = one;
    }
    best.setAccessible(true);
    return best;
  }

  /** An inner class takes an instance of its outer class. Other parameters get 0 or null. */
  private static Object create(Constructor<?> constructor) throws Exception {
    if (constructor.getParameterCount() == 0) return constructor.newInstance();
    Class<?>[] types = constructor.getParameterTypes();
    Object[] values = new Object[types.length];
    for (int index = 0; index < types.length; index++) {
      boolean isOuter = types[index] == constructor.getDeclaringClass().getEnclosingClass();
      values[index] = isOuter ? create(plainest(types[index])) : Array.get(Array.newInstance(types[index], 1), 0);
    }
    return constructor.newInstance(values);
  }

  private int line() {
    if (!(last instanceof Throwable)) return 0;
    for (StackTraceElement frame : ((Throwable) last).getStackTrace()) {
      if (fileName.equals(frame.getFileName()) && !frame.getClassName().startsWith("java.")) {
        return frame.getLineNumber();
      }
    }
    return 0;
  }

  private String detail() {
    boolean isText = last instanceof CharSequence || last instanceof Character;
    String text = method != null && method.getReturnType() == void.class && last == null ? "void" : String.valueOf(last);
    text = text.substring(0, Math.min(500, text.length())).replace('\n', ' ');
    return isText ? "\"".concat(text).concat("\"") : text;
  }

  private static final class Mute extends OutputStream {
    @Override
    public void write(int value) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  }
}
