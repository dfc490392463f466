package dev.barbell.ui.launch;

import dev.barbell.core.host.TestListener;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestKey;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.launching.SocketUtil;

/**
 * Shows a run in the JUnit view, by speaking the line protocol of JDT's own runner to it. The tree is flat, so that it
 * reads in the order of the run; a parameterized test holds its invocations.
 */
@SuppressWarnings("OrphanedFormatString") // The protocol starts each message with a percent sign.
final class JUnitViewFeed implements TestListener, AutoCloseable {
    /** JDT listens on this port once the launch has a process. */
    private static final String PORT = "org.eclipse.jdt.junit.PORT";

    private static final int CONNECT_ATTEMPTS = 200;
    private static final int ROOT = -1;

    private record Node(int id, Planned planned) {}

    private final int port = SocketUtil.findFreePort();
    private final Runnable stop;
    private final Map<TestKey, Node> nodes = new HashMap<>();

    private boolean connected;
    private PrintWriter out = new PrintWriter(Writer.nullWriter());
    private long start;
    private int lastId;

    /** The numbers of each test's running nodes, by its key. */
    private final Map<TestKey, Queue<Integer>> running = new HashMap<>();

    private boolean finished;
    private boolean inDoubt;

    /** {@code stop} is called when the user stops the run in the view. */
    JUnitViewFeed(Runnable stop) {
        this.stop = stop;
    }

    /** Has the view come up with the launch's first process. */
    TestListener showing(ILaunch launch) {
        launch.setAttribute(PORT, Integer.toString(port));
        return this;
    }

    /**
     * JDT accepts one connection and one count for a launch. The tests of later JVMs come as dynamic ones, which it
     * counts itself.
     */
    @Override
    public void planned(List<Planned> tests) {
        List<Planned> fresh = tests.stream()
                .filter(test -> !test.test().isStandIn()
                        && !nodes.containsKey(test.test().key()))
                .toList();
        boolean isFirst = !connected;
        if (isFirst) {
            open(fresh.stream().filter(test -> !test.repeated()).count());
        }
        int parent = isFirst || fresh.size() < 2
                ? ROOT
                : addSuite(
                        fresh.get(0).className(),
                        "Further tests of " + fresh.get(0).test().suite());
        for (Planned test : fresh) {
            Node node = new Node(++lastId, test);
            nodes.put(test.test().key(), node);
            if (isFirst || fresh.size() > 1) {
                addToTree(node, parent, test.repeated(), labelOf(test));
            } else {
                addAlone(node, labelOf(test));
            }
        }
    }

    private void open(long count) {
        connected = true;
        start = System.nanoTime();
        try {
            Socket socket = connect();
            out = new PrintWriter(socket.getOutputStream(), true, StandardCharsets.UTF_8);
            Thread reader = new Thread(() -> awaitStop(socket), "Barbell JUnit view reader");
            reader.setDaemon(true);
            reader.start();
        } catch (IOException e) {
            ILog.of(JUnitViewFeed.class).warn("The tests run, but the JUnit view does not answer.", e);
        }
        out.println("%TESTC  " + count + " v2");
    }

    private Socket connect() throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return new Socket(InetAddress.getLoopbackAddress(), port);
            } catch (ConnectException notListeningYet) {
                if (attempt == CONNECT_ATTEMPTS) {
                    throw notListeningYet;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(25));
            }
        }
    }

    private void awaitStop(Socket socket) {
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.startsWith(">STOP")) {
                    stop.run();
                }
            }
        } catch (IOException closedAtTheEnd) {
            // The run is over, so there is nothing to stop.
        }
    }

    /** JDT shows a test that comes late only below a suite that was empty. */
    private int addSuite(String name, String label) {
        out.println("%TSTTREE" + ++lastId + "," + escape(name) + ",true,0,false," + ROOT + "," + escape(label) + ",,");
        return lastId;
    }

    /** JDT shows a suite in place of its only late test, so the suite takes the test's name. */
    private void addAlone(Node node, String label) {
        boolean repeated = node.planned().repeated();
        addToTree(node, repeated ? ROOT : addSuite(nameOf(node), label), repeated, label);
    }

    private void addToTree(Node node, int parent, boolean suite, String label) {
        boolean dynamic = parent != ROOT;
        out.println("%TSTTREE" + node.id() + "," + escape(nameOf(node)) + "," + suite + "," + (suite ? 0 : 1) + ","
                + dynamic + "," + parent + "," + escape(label) + ",,");
    }

    private static String labelOf(Planned test) {
        return test.displayName().isEmpty()
                ? ShortNames.withoutPackages(test.test().name())
                : test.displayName();
    }

    private void sendText(String start, String text, String end) {
        out.println(start);
        // A line of the text must not pass for its end.
        Arrays.stream(text.split("\\R", -1)).forEach(line -> out.println(line.startsWith(end) ? " " + line : line));
        out.println(end);
    }

    private static String nameOf(Node node) {
        return oneLine(node.planned().test().methodName()) + "("
                + node.planned().className() + ")";
    }

    private static String escape(String text) {
        return oneLine(text).replace("\\", "\\\\").replace(",", "\\,");
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }

    @Override
    public void started(Planned test, String invocation) {
        Node node = nodeOf(test);
        if (node.planned().repeated()) {
            int parent = node.id();
            node = new Node(++lastId, node.planned());
            addToTree(node, parent, false, invocation);
        }
        start(node);
    }

    private void start(Node node) {
        runningOf(node.planned()).add(node.id());
        out.println("%TESTS  " + node.id() + "," + nameOf(node));
    }

    private Queue<Integer> runningOf(Planned test) {
        return running.computeIfAbsent(test.test().key(), key -> new ArrayDeque<>());
    }

    /** A test that its class makes as it runs has not been planned. */
    private Node nodeOf(Planned test) {
        planned(List.of());
        return nodes.computeIfAbsent(test.test().key(), key -> {
            Node node = new Node(++lastId, test);
            addAlone(node, labelOf(test));
            return node;
        });
    }

    @Override
    public void ended(Planned test, Ending ending) {
        String name = nameOf(nodeOf(test));
        String id = runningOf(test).remove() + ",";
        if (ending.outcome() == Outcome.FAILED || ending.outcome() == Outcome.ABORTED) {
            boolean aborted = ending.outcome() == Outcome.ABORTED;
            out.println((aborted || ending.assertion() ? "%FAILED " : "%ERROR  ")
                    + id
                    + (aborted ? "@AssumptionFailure: " : "")
                    + name);
            ending.comparison().ifPresent(compared -> {
                sendText("%EXPECTS", compared.expected(), "%EXPECTE");
                sendText("%ACTUALS", compared.actual(), "%ACTUALE");
            });
            sendText("%TRACES ", ending.stackTrace().stripTrailing(), "%TRACEE ");
        }
        out.println("%TESTE  " + id + (ending.outcome() == Outcome.SKIPPED ? "@Ignore: " : "") + name);
    }

    @Override
    public void corrected(Planned test, Ending ending) {
        Node node = new Node(++lastId, new Planned(test.test(), test.className(), test.displayName(), false));
        addAlone(node, labelOf(test) + " (again, in the original order and without probes)");
        start(node);
        ended(test, ending);
    }

    /** The run then ends as a stopped one, whose bar is grey and not green. */
    void doubt() {
        inDoubt = true;
    }

    void finish() {
        finished = !inDoubt;
    }

    @Override
    public void close() {
        out.println((finished ? "%RUNTIME" : "%TSTSTP ") + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        out.close();
    }
}
