package dev.barbell.core.jvm;

import dev.barbell.core.project.TestSuite;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.Message;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.Request;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One test JVM and the line to its runner, over the loopback interface. */
final class RunnerProcess<E> implements AutoCloseable {
    /** One of the runner's main classes, and what it says. */
    interface Dialect<E> {
        String mainClass();

        /** Without the agent, the JVM has only its classes and the probes'. */
        boolean needsAgent();

        Callable<E> readerOf(DataInputStream in);

        /** The cause completes "The test JVM ...". */
        E lost(String cause, boolean timedOut);

        /** Whether the JVM should be let to exit by itself after this. */
        boolean isIdle(E event);
    }

    private static final int POLL_MILLIS = 100;
    private static final int EXIT_SECONDS = 10;

    private final RunContext context;
    private final ServerSocket server;
    private final Process process;
    private final Dialect<E> dialect;
    private final BlockingQueue<E> events = new LinkedBlockingQueue<>();
    private volatile @Nullable DataOutputStream out;
    private final Set<ProcessHandle> started = new HashSet<>();
    private boolean idle;

    /** {@code classes} are those whose tests it is to discover. */
    RunnerProcess(Dialect<E> dialect, TestSuite suite, List<String> classes, RunContext context) throws IOException {
        this(
                dialect,
                suite,
                classes,
                context,
                StartedJvm.start(
                        JvmCommand.of(suite.jvm(), context, dialect.needsAgent()),
                        dialect.mainClass(),
                        context::start));
    }

    RunnerProcess(Dialect<E> dialect, TestSuite suite, List<String> classes, RunContext context, StartedJvm jvm) {
        this.context = context;
        this.dialect = dialect;
        server = jvm.server();
        process = jvm.process();
        IOUtils.closeQuietly(process.getOutputStream());
        Thread reader = new Thread(() -> read(jvm.token(), suite, classes), "Barbell test JVM reader");
        reader.setDaemon(true);
        reader.start();
    }

    private void read(String token, TestSuite suite, List<String> classes) {
        try (Socket socket = accept()) {
            socket.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
            if (!in.readUTF().equals(token)) {
                throw new IOException("another program answered in its place");
            }
            DataOutputStream output = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            MessageStream.send(setupOf(suite, classes), output);
            out = output;
            Callable<E> reader = dialect.readerOf(in);
            while (true) {
                events.add(reader.call());
            }
        } catch (Exception e) {
            events.add(dialect.lost(causeOfEnd(e), false));
        }
    }

    private Socket accept() throws IOException {
        try (server) {
            server.setSoTimeout(POLL_MILLIS);
            while (true) {
                try {
                    return server.accept();
                } catch (SocketTimeoutException e) {
                    if (!process.isAlive()) {
                        throw e;
                    }
                }
            }
        }
    }

    private String causeOfEnd(Exception seen) {
        try {
            return process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)
                    ? JvmLoss.endedWith(process.exitValue())
                    : "stopped answering (" + seen + ")";
        } catch (InterruptedException e) {
            return "was interrupted";
        }
    }

    private static Request.Setup setupOf(TestSuite suite, List<String> classes) {
        Request.Setup setup = new Request.Setup();
        setup.frameworks = suite.frameworks().stream().map(Framework::name).toList();
        setup.classes = classes;
        setup.includedTags = suite.selection().tags().included();
        setup.excludedTags = suite.selection().tags().excluded();
        setup.junitParameters = suite.jvm().junitParameters();
        setup.systemProperties = JvmCommand.propertiesOf(suite.jvm());
        return setup;
    }

    /** Asks an idle runner to run tests, or with none to exit. */
    void request(List<String> tests) {
        if (tests.isEmpty()) {
            // They would be out of reach once the JVM has gone.
            process.descendants().forEach(started::add);
        }
        send(Request.Run.of(tests));
    }

    void send(Message message) {
        idle = false;
        try {
            MessageStream.send(message, Objects.requireNonNull(out));
        } catch (IOException e) {
            // The reader finds the line dead too, and reports that with the exit code.
            process.destroyForcibly();
        }
    }

    /** Waits for the next event, up to a time limit. */
    E next(Duration limit) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            context.host().progress().checkCancelled();
            E event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (event != null) {
                // Terminating a launch both cancels and ends the JVM. That is no test's fault.
                context.host().progress().checkCancelled();
                idle = dialect.isIdle(event);
                return event;
            }
            if (Duration.ofNanos(System.nanoTime() - start).compareTo(limit) > 0) {
                return dialect.lost(JvmLoss.stoppedAt(limit), true);
            }
        }
    }

    /** For a JVM that has been asked to exit. One whose shutdown hooks take too long counts as ended with 0. */
    int awaitExit() throws InterruptedException {
        idle = false;
        return process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS) ? process.exitValue() : 0;
    }

    /** Lets an idle JVM run its shutdown hooks. Ends a busy one at once, and in both cases whatever it started. */
    @Override
    public void close() {
        process.descendants().forEach(started::add);
        try {
            if (idle) {
                request(List.of());
                process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS);
            }
            process.destroyForcibly().waitFor(EXIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
