package dev.barbell.core.jvm;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Takes the connections of the agents in a build's test JVMs, and puts all their events into one queue. */
final class AgentServer implements AutoCloseable {
    /** To wake the reader for each event would cost the tests' thread more than a quick test does. */
    private static final Duration PAUSE = Duration.ofMillis(5);

    /** One test JVM. */
    static final class Client {
        final SuiteId suite;
        private final Socket socket;
        private final Optional<ProcessHandle> process;

        private Client(Socket socket, SuiteId suite, long processId) {
            this.socket = socket;
            this.suite = suite;
            process = ProcessHandle.of(processId);
        }

        /** If that fails the JVM has gone, which its reader reports. */
        void answer(Request request) {
            try {
                MessageStream.send(request, new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
            } catch (IOException e) {
                IOUtils.closeQuietly(socket);
            }
        }

        /** With whatever it has started. The agent halts its JVM when the line closes. */
        void kill() {
            List<ProcessHandle> started =
                    process.stream().flatMap(ProcessHandle::descendants).toList();
            IOUtils.closeQuietly(socket);
            started.forEach(ProcessHandle::destroyForcibly);
        }

        private boolean isStartedBy(Client other) {
            return Stream.iterate(
                            process.flatMap(ProcessHandle::parent),
                            Optional::isPresent,
                            each -> each.flatMap(ProcessHandle::parent))
                    .anyMatch(other.process::equals);
        }
    }

    /** A client's last event is {@link JvmEvent.Lost}, however it has ended. */
    record Received(Client client, JvmEvent event) {}

    private final RunContext context;
    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final String token = UUID.randomUUID().toString();
    private final BlockingQueue<Received> messages = new LinkedBlockingQueue<>();
    private final Set<Client> connected = ConcurrentHashMap.newKeySet();
    private final Set<SuiteId> suites = ConcurrentHashMap.newKeySet();

    AgentServer(RunContext context) throws IOException {
        this.context = context;
        inBackground(this::accept);
    }

    List<String> agentArguments(boolean serial, boolean mayStop) throws IOException {
        return AgentSetup.forBuild(context, server.getLocalPort(), token, serial, mayStop);
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "Barbell test JVM reader");
        thread.setDaemon(true);
        thread.start();
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = server.accept();
                inBackground(() -> serve(socket));
            }
        } catch (IOException closed) {
            // The build has ended.
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            socket.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 1 << 16));
            if (!in.readUTF().equals(token)) {
                return;
            }
            Report.Hello hello = (Report.Hello) MessageStream.receive(in);
            Client client = new Client(socket, new SuiteId(hello.suite), hello.processId);
            if (connected.stream().anyMatch(client::isStartedBy)) {
                // A test has passed its JVM's arguments on. The agent there does nothing, while the line stays open.
                client.answer(Request.GoOn.of(false));
                in.transferTo(OutputStream.nullOutputStream());
            } else {
                follow(client, in);
            }
        } catch (IOException notAnAgent) {
            // There is no test to blame.
        }
    }

    private void follow(Client client, DataInputStream in) {
        EventReader reader = new EventReader(in, client.suite, context);
        connected.add(client);
        suites.add(client.suite);
        client.answer(Request.GoOn.of(true));
        try {
            while (true) {
                JvmEvent event = reader.next();
                messages.add(new Received(client, event));
                if (event instanceof JvmEvent.Started && in.available() == 0) {
                    Uninterruptibles.sleepUninterruptibly(PAUSE);
                }
            }
        } catch (IOException | RuntimeException e) {
            messages.add(new Received(
                    client, new JvmEvent.Lost(e instanceof IOException ? "ended" : "stopped answering (" + e + ")")));
        } finally {
            connected.remove(client);
        }
    }

    /** Nothing if none comes in that time. */
    @Nullable
    Received next(Duration wait) throws InterruptedException {
        return messages.poll(wait.toMillis(), TimeUnit.MILLISECONDS);
    }

    boolean isQuiet() {
        return connected.isEmpty() && messages.isEmpty();
    }

    /** Whether a JVM has been started for the suite. */
    boolean hasHeardOf(SuiteId suite) {
        return suites.contains(suite);
    }

    @Override
    public void close() throws IOException {
        server.close();
        connected.forEach(Client::kill);
    }
}
