package stardart;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/**
 * Calls a Java solution on batches of games. The protocol is in docs/architecture.md.
 *
 * <p>It lives in a package of its own, where no class of the solution can hide a standard one.
 */
public final class StardartDriver {
  private static final int LIMIT = Probe.most("NUMBER"), MOST_DETAIL = Probe.most("DETAIL");
  private static final int NOT_A_SCORE = LIMIT + 1, THREW = LIMIT + 2, DIED = LIMIT + 3;

  private static final String FILE_NAME = "StardartSource.java";

  /** The method's name, then the class of each variant. A command line would garble Korean. */
  private final List<String> names;
  private int variant;
  private Method method;
  private Constructor<?> constructor;
  /** What the last game returned or threw. */
  private Object last;

  private StardartDriver(String namesFile) throws IOException {
    names = Files.readAllLines(Paths.get(namesFile));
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

    // Static initialisers are no part of a game, and make no notes.
    Probe.notes = Integer.MAX_VALUE;
    StardartDriver driver = new StardartDriver(args[0]);
    replies.write("{\"type\":\"started\"}\n".getBytes(StandardCharsets.UTF_8));
    String ready = new StringBuilder("{\"type\":\"ready\",\"hasFunction\":").append(driver.hasMethod())
        .append(",\"runtime\":\"Java ").append(System.getProperty("java.version")).append("\"}\n").toString();
    replies.write(ready.getBytes(StandardCharsets.UTF_8));
    try {
      while (true) {
        ByteBuffer header = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        requests.readFully(header.array());
        byte[] lines = new byte[header.getInt(4)];
        requests.readFully(lines);
        if (header.getInt(12) != driver.variant) driver.method = null;
        driver.variant = header.getInt(12);
        driver.run(new String(lines, StandardCharsets.ISO_8859_1), header.getInt(0), header.getInt(8) == 1, replies);
      }
    } catch (EOFException end) {
      prints.flush();
      Runtime.getRuntime().halt(0);
    }
  }

  /** Static initialisers run here, so that their time is no game's. */
  private boolean hasMethod() {
    try {
      load();
      Class.forName(method.getDeclaringClass().getName(), true, method.getDeclaringClass().getClassLoader());
    } catch (ReflectiveOperationException absent) {
      return false;
    } catch (Throwable failed) {
      // The first game loads it again, and so meets the error.
      method = null;
    }
    return true;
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
      Probe.turns = Probe.notes = 0;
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
  private void load() throws ReflectiveOperationException, IOException {
    URL[] path = {new File("classes").toURI().toURL()};
    Class<?> type = new URLClassLoader(path, SHARED).loadClass(names.get(1 + variant));
    Method found;
    try {
      found = type.getDeclaredMethod(names.get(0), String.class);
    } catch (NoSuchMethodException absent) {
      found = type.getDeclaredMethod(names.get(0), CharSequence.class);
    }
    found.setAccessible(true);
    constructor = Modifier.isStatic(found.getModifiers()) ? null : plainConstructor(type);
    method = found;
  }

  /** That of an inner class takes an instance of the class around it. */
  private static Constructor<?> plainConstructor(Class<?> type) throws NoSuchMethodException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> found = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    found.setAccessible(true);
    return found;
  }

  private static Object create(Constructor<?> constructor) throws ReflectiveOperationException {
    if (constructor.getParameterCount() == 0) return constructor.newInstance();
    return constructor.newInstance(create(plainConstructor(constructor.getParameterTypes()[0])));
  }

  private int line() {
    if (!(last instanceof Throwable)) return 0;
    for (StackTraceElement frame : ((Throwable) last).getStackTrace()) {
      if (FILE_NAME.equals(frame.getFileName())) {
        return frame.getLineNumber();
      }
    }
    return 0;
  }

  private String detail() {
    boolean isText = last instanceof CharSequence || last instanceof Character;
    String text = String.valueOf(last);
    text = text.substring(0, Math.min(MOST_DETAIL, text.length())).replace('\n', ' ');
    return isText ? "\"".concat(text).concat("\"") : text;
  }

  /** Gives every load the same probe, and nothing else of ours. */
  private static final ClassLoader SHARED = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.equals(Probe.class.getName()) ? Probe.class : super.findClass(name);
    }
  };

  private static final class Mute extends OutputStream {
    @Override
    public void write(int value) {}

    @Override
    public void write(byte[] bytes, int offset, int length) {}
  }
}
