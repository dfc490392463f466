package dev.barbell.runner;

import dev.barbell.probes.Harvest;
import dev.barbell.probes.Recorder;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes what happens to the controller, whose EventReader must read the same. An event is a letter and its fields.
 * Most end with all that the probes counted since the event before.
 */
final class Events {
    enum Ending {
        PASSED,
        ABORTED,
        FAILED
    }

    private interface Fields {
        void write() throws IOException;
    }

    private static final int LONGEST_NAME = 500;
    private static final int LONGEST_STACK_TRACE = 20_000;

    private final DataOutputStream out;
    private long lastSent = System.nanoTime();

    Events(DataOutputStream out) {
        this.out = out;
    }

    /** Discovery runs code too: JUnit 4's parameters, and JUnit 3's constructors and suites. */
    void discovered(String root) {
        sendWithCounts('D', () -> write(root));
    }

    void found(Collection<FoundTest> tests) {
        send('T', () -> {
            out.writeInt(tests.size());
            for (FoundTest test : tests) {
                write(test.name);
                write(test.className);
                write(TestClasses.declaring(test.className, test.methodName));
                write(test.methodName);
                write(test.group);
                write(test.roots);
                out.writeInt(test.nodes);
                out.writeBoolean(test.dynamic);
            }
        });
    }

    /** Drops what a repeated discovery counted. */
    void discardCounts() {
        sendWithCounts('X', () -> {});
    }

    /** A class or suite around tests starts, or with {@code isTest} the one test that will make invocations. */
    void enter(Collection<String> tests, boolean isTest) {
        sendWithTime('E', () -> {
            write(tests);
            out.writeBoolean(isTest);
        });
    }

    void leave(Ending ending, @Nullable Throwable cause) {
        sendWithTime('L', () -> write(ending, cause));
    }

    void start(String test, String displayName) {
        sendWithTime('S', () -> {
            write(test);
            write(cut(displayName, LONGEST_NAME));
        });
    }

    void finish(Ending ending, @Nullable Throwable cause) {
        sendWithTime('F', () -> write(ending, cause));
    }

    /** Surefire would count these tests as {@code reported} skipped ones. */
    void skip(Collection<String> tests, int reported) {
        sendWithCounts('K', () -> {
            write(tests);
            out.writeInt(reported);
        });
    }

    void idle() {
        send('I', () -> {});
    }

    /** JUnit itself failed. */
    void broken(Throwable cause) {
        Throwable root = cause;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root.toString();
        send('B', () -> write(message));
    }

    /** With the time since the event before. */
    private void sendWithTime(char event, Fields fields) {
        long nanos = System.nanoTime() - lastSent;
        sendWithCounts(event, () -> {
            fields.write();
            out.writeLong(nanos);
        });
    }

    private void sendWithCounts(char event, Fields fields) {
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
            write(harvest);
        });
    }

    private synchronized void send(char event, Fields fields) {
        try {
            out.writeByte(event);
            fields.write();
            out.flush();
            lastSent = System.nanoTime();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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

    private void write(Ending ending, @Nullable Throwable cause) throws IOException {
        write(ending.name());
        write(cause == null ? "" : stackTrace(cause));
        out.writeBoolean(cause instanceof AssertionError);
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

    private void write(Collection<String> strings) throws IOException {
        out.writeInt(strings.size());
        for (String string : strings) {
            write(string);
        }
    }

    private void write(String string) throws IOException {
        byte[] bytes = string.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
