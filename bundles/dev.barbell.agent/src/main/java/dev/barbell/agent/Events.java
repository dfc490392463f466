package dev.barbell.agent;

import dev.barbell.probes.Harvest;
import dev.barbell.probes.Recorder;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes what happens to the controller, whose EventReader must read the same. An event is a letter and its fields.
 * Most end with all that the probes counted since the event before. Any thread may send one.
 */
public final class Events {
    /** The parent of an outermost node. */
    public static final int NO_NODE = 0;

    public enum Ending {
        PASSED,
        ABORTED,
        FAILED
    }

    /** The kinds of node in a framework's tree. */
    public enum Kind {
        /** An engine, or whatever else is around all the classes. */
        ENGINE,
        /** A class or a suite. */
        CONTAINER,
        /** A test method that makes invocations as it runs. */
        TEMPLATE,
        INVOCATION
    }

    /** What may keep Barbell's own runner from standing in for the build. The controller's Trait has the same names. */
    public enum Trait {
        FILTERED,
        PARALLEL,
        CLASS_ORDER
    }

    private interface Fields {
        void write() throws IOException;
    }

    private static final int LONGEST_NAME = 500;
    private static final int LONGEST_STACK_TRACE = 20_000;

    private final DataOutputStream out;
    private final InputWriter inputs;
    private final Set<Trait> reported = EnumSet.noneOf(Trait.class);
    private final Set<Integer> engines = new HashSet<>();
    private final Set<Integer> outermost = ConcurrentHashMap.newKeySet();
    private long lastSent = System.nanoTime();

    /** The JVM's time without that of sending events. */
    private long clock;

    private int lastNode = NO_NODE;

    public Events(DataOutputStream out) {
        this.out = out;
        inputs = new InputWriter(out);
    }

    void launched(Framework framework, JvmLaunch launch, Class<?> ofFramework) throws IOException {
        List<String> classPath = launch.classPath(ofFramework.getClassLoader());
        List<String> arguments = launch.arguments();
        // Surefire enables assertions on the class loader, where no argument shows it.
        if (ofFramework.desiredAssertionStatus() && !arguments.contains("-ea")) {
            arguments.add(0, "-ea");
        }
        send('J', () -> {
            write(framework.name());
            write(System.getProperty("java.home"));
            write(arguments);
            write(classPath);
            write(new File("").getAbsolutePath());
            write(launch.properties());
            write(System.getenv());
        });
    }

    /** The JUnit Platform's configuration parameters, as far as the build has set them in its request. */
    public void configured(Map<String, String> parameters) {
        send('P', () -> write(parameters));
    }

    public synchronized void observed(Trait trait) {
        if (reported.add(trait)) {
            send('N', () -> write(trait.name()));
        }
    }

    void written(String file) {
        send('W', () -> write(file));
    }

    /** Discovery runs code too: JUnit 4's parameters, and JUnit 3's constructors and suites. */
    public void discovered(Collection<String> roots) {
        sendWithCounts('D', () -> write(roots));
    }

    /** The tests that could run. The controller answers with those that are to. */
    public void found(Collection<FoundTest> tests) {
        send('T', () -> writeTests(tests));
    }

    /** A test that has come up only as its class runs. */
    public void registered(FoundTest test) {
        send('U', () -> writeTests(Collections.singleton(test)));
    }

    void betweenClasses() {
        send('G', () -> {});
    }

    /**
     * Returns the number of the node.
     *
     * @param id the same when the node is run again after a failure
     * @param tests the names of those below it, or of the one that it belongs to
     */
    public synchronized int start(int parent, Kind kind, String id, Collection<String> tests, String displayName) {
        int node = ++lastNode;
        sendWithCounts('S', () -> {
            out.writeInt(node);
            out.writeInt(parent);
            write(kind.name());
            write(id);
            write(tests);
            write(cut(displayName, LONGEST_NAME));
        });
        if (kind == Kind.CONTAINER && (parent == NO_NODE || engines.contains(parent))) {
            outermost.add(node);
        } else if (kind == Kind.ENGINE) {
            engines.add(node);
        }
        return node;
    }

    public void finish(int node, Ending ending, @Nullable Throwable cause) {
        String stackTrace = cause == null ? "" : stackTrace(cause);
        sendWithCounts('F', () -> {
            out.writeInt(node);
            write(ending.name());
            write(stackTrace);
            out.writeBoolean(cause instanceof AssertionError);
        });
        if (outermost.remove(node) && outermost.isEmpty()) {
            SharedContexts.endClass();
        }
    }

    /** The same at the end of the JVM, when the thread that ran the node is waiting or gone. */
    public void finishForOwner(int node, Ending ending, @Nullable Throwable cause) {
        Recorder.takeOver();
        finish(node, ending, cause);
    }

    /** Surefire would count these tests as {@code counted} skipped ones. */
    public void skip(int parent, String id, Collection<String> tests, int counted) {
        sendWithCounts('K', () -> {
            out.writeInt(parent);
            write(id);
            write(tests);
            out.writeInt(counted);
        });
    }

    public void idle() {
        send('I', () -> {});
    }

    /** The framework itself failed, or Barbell's use of it. */
    public void broken(Throwable cause) {
        Throwable root = cause;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root.toString();
        send('B', () -> write(message));
    }

    private synchronized void sendWithCounts(char event, Fields fields) {
        clock += System.nanoTime() - lastSent;
        Harvest harvest = Recorder.harvest();
        for (Iterator<Map.Entry<Integer, Harvest>> ended =
                        Recorder.ranOnce().entrySet().iterator();
                ended.hasNext(); ) {
            Map.Entry<Integer, Harvest> once = ended.next();
            ended.remove();
            send('O', () -> {
                out.writeInt(once.getKey());
                write(once.getValue());
            });
        }
        send(event, () -> {
            fields.write();
            out.writeLong(clock);
            inputs.write(harvest, this::write);
        });
        lastSent = System.nanoTime();
    }

    private synchronized void send(char event, Fields fields) {
        try {
            out.writeByte(event);
            fields.write();
            out.flush();
        } catch (IOException e) {
            Connection.haltWithoutController();
        }
    }

    private void writeTests(Collection<FoundTest> tests) throws IOException {
        out.writeInt(tests.size());
        for (FoundTest test : tests) {
            write(test.name);
            write(test.className);
            write(test.declaringClass);
            write(test.methodName);
            write(test.group);
            write(test.roots);
            out.writeInt(test.nodes);
            out.writeBoolean(test.dynamic);
        }
    }

    private void write(Harvest harvest) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(29
                + 12 * harvest.events().length
                + 12 * harvest.size()
                + 8 * (harvest.pairs().length + harvest.passages().length)
                + 4 * harvest.sequence().length);
        bytes.putInt(harvest.size());
        for (int i = 0; i < harvest.size(); i++) {
            bytes.putInt(harvest.counter(i)).putLong(harvest.count(i));
        }
        put(bytes, harvest.pairs());
        put(bytes, harvest.passages());
        bytes.putInt(harvest.sequence().length);
        for (int body : harvest.sequence()) {
            bytes.putInt(body);
        }
        bytes.putLong(harvest.fingerprint());
        bytes.putInt(harvest.events().length);
        for (int i = 0; i < harvest.events().length; i++) {
            bytes.putInt(harvest.events()[i]).putLong(harvest.states()[i]);
        }
        out.write(bytes.put((byte) (harvest.otherThreads() ? 1 : 0)).array());
    }

    private static void put(ByteBuffer bytes, long[] numbers) {
        bytes.putInt(numbers.length);
        for (long number : numbers) {
            bytes.putLong(number);
        }
    }

    private static String stackTrace(Throwable cause) {
        StringWriter text = new StringWriter();
        try {
            cause.printStackTrace(new PrintWriter(text));
        } catch (RuntimeException | StackOverflowError inItsMessage) {
            return cause.getClass().getName();
        }
        return cut(text.toString(), LONGEST_STACK_TRACE);
    }

    private static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length);
    }

    private void write(Map<String, String> map) throws IOException {
        write(map.keySet());
        write(map.values());
    }

    private void write(Collection<String> strings) throws IOException {
        out.writeInt(strings.size());
        for (String string : strings) {
            write(string);
        }
    }

    private void write(String string) throws IOException {
        write(out, string);
    }

    static void write(DataOutputStream out, String string) throws IOException {
        byte[] bytes = string.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
