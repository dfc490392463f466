package dev.barbell.agent;

import dev.barbell.probes.ProbeCollector;
import dev.barbell.probes.ProbeCounts;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.Interval;
import dev.barbell.protocol.LaunchTrait;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Sends what happens in this JVM to the controller. Any thread may use it. */
public final class ReportSender {
    private static final int LONGEST_NAME = 500;
    private static final int LONGEST_STACK_TRACE = 200_000;

    private final DataOutputStream out;
    private final InputWriter inputs = new InputWriter();
    private final Set<LaunchTrait> reported = EnumSet.noneOf(LaunchTrait.class);
    private final Set<Integer> engines = new HashSet<>();
    private final Set<Integer> outermost = ConcurrentHashMap.newKeySet();
    private long lastSent = System.nanoTime();
    /** The JVM's time without that of sending events. */
    private long clock;

    private int lastNode = Report.NO_NODE;

    public ReportSender(DataOutputStream out) {
        this.out = out;
    }

    void launched(Framework framework, JvmLaunch launch, Class<?> ofFramework) throws IOException {
        Report.Launched report = new Report.Launched();
        report.framework = framework;
        report.javaHome = System.getProperty("java.home");
        report.arguments = launch.arguments();
        // Surefire enables assertions on the class loader, where no argument shows it.
        if (ofFramework.desiredAssertionStatus() && !report.arguments.contains("-ea")) {
            report.arguments.add(0, "-ea");
        }
        report.classPath = launch.classPath(ofFramework.getClassLoader());
        report.workingFolder = new File("").getAbsolutePath();
        report.properties = launch.properties();
        report.environment = System.getenv();
        send(report);
    }

    public void configured(Map<String, String> parameters) {
        Report.Configured report = new Report.Configured();
        report.parameters = parameters;
        send(report);
    }

    public synchronized void observed(LaunchTrait trait) {
        if (reported.add(trait)) {
            Report.Observed report = new Report.Observed();
            report.trait = trait;
            send(report);
        }
    }

    public void notice(Report.Notice.Kind kind, String text) {
        Report.Notice report = new Report.Notice();
        report.kind = kind;
        report.text = text;
        send(report);
    }

    public void discovered(Collection<String> roots) {
        Report.Discovered report = new Report.Discovered();
        report.roots = new ArrayList<>(roots);
        send(report, report.before);
    }

    /** The tests that could run. The controller answers with those that are to. */
    public void found(Collection<DiscoveredTest> tests) {
        Report.Found report = new Report.Found();
        report.tests = new ArrayList<>(tests);
        send(report);
    }

    /** A test that has come up only as its class runs. */
    public void registered(DiscoveredTest test) {
        Report.Found report = new Report.Found();
        report.tests = Collections.singletonList(test);
        report.late = true;
        send(report);
    }

    /** Returns the number of the node. */
    public synchronized int start(int parent, NodeKind kind, String id, Collection<String> tests, String displayName) {
        Report.Started report = new Report.Started();
        report.node = ++lastNode;
        report.parent = parent;
        report.kind = kind;
        report.id = id;
        report.tests = new ArrayList<>(tests);
        report.displayName = cut(displayName, LONGEST_NAME);
        send(report, report.before);
        if (kind == NodeKind.CONTAINER && (parent == Report.NO_NODE || engines.contains(parent))) {
            outermost.add(report.node);
        } else if (kind == NodeKind.ENGINE) {
            engines.add(report.node);
        }
        return report.node;
    }

    public void finish(int node, Report.Finished.Ending ending, @Nullable Throwable cause) {
        Report.Finished report = new Report.Finished();
        report.node = node;
        report.ending = ending;
        report.stackTrace = cause == null ? "" : stackTrace(cause);
        report.assertion = cause instanceof AssertionError;
        if (cause instanceof AssertionError) {
            ComparedValues.addTo(report, cause);
        }
        send(report, report.before);
        if (outermost.remove(node) && outermost.isEmpty()) {
            SharedContexts.endClass();
        }
    }

    /** The same at the end of the JVM, when the thread that ran the node is waiting or gone. */
    public void finishForOwner(int node, Report.Finished.Ending ending, @Nullable Throwable cause) {
        ProbeCollector.takeOver();
        finish(node, ending, cause);
    }

    /**
     * Starts a node that credits a test with the work since the last event, for a tear-down that the framework does not
     * report. That runs whenever any test does, so one test is enough to bring it about.
     */
    public int startTearDown(String test) {
        return start(Report.NO_NODE, NodeKind.TEMPLATE, "tear-down", Collections.singleton(test), "");
    }

    public void skip(int parent, String id, Collection<String> tests, int counted) {
        Report.Skipped report = new Report.Skipped();
        report.parent = parent;
        report.id = id;
        report.tests = new ArrayList<>(tests);
        report.counted = counted;
        send(report, report.before);
    }

    /** The framework itself failed, or Barbell's use of it. */
    public void broken(Throwable cause) {
        Throwable root = cause;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        notice(Report.Notice.Kind.BROKEN, root.toString());
    }

    /** Fills in the report's interval first. */
    private synchronized void send(Report report, Interval before) {
        clock += System.nanoTime() - lastSent;
        ProbeCounts probeCounts = ProbeCollector.collect();
        for (Iterator<Map.Entry<Integer, ProbeCounts>> ended =
                        ProbeCollector.ranOnce().entrySet().iterator();
                ended.hasNext(); ) {
            Map.Entry<Integer, ProbeCounts> next = ended.next();
            ended.remove();
            Report.RanOnce once = new Report.RanOnce();
            once.slot = next.getKey();
            InputWriter.fill(once.counts, next.getValue());
            send(once);
        }
        before.nanos = clock;
        inputs.fill(before, probeCounts);
        send(report);
        lastSent = System.nanoTime();
    }

    private synchronized void send(Report report) {
        try {
            MessageStream.send(report, out);
        } catch (IOException e) {
            ControllerConnection.haltWithoutController();
        }
    }

    private static String stackTrace(Throwable cause) {
        StringWriter text = new StringWriter();
        try {
            cause.printStackTrace(new PrintWriter(text));
        } catch (RuntimeException | StackOverflowError inItsMessage) {
            return cause.getClass().getName();
        }
        String whole = text.toString();
        int excess = whole.length() - LONGEST_STACK_TRACE;
        // The frames of a huge message, and the root cause, are at the end.
        return excess <= 0
                ? whole
                : whole.substring(0, LONGEST_STACK_TRACE / 2) + " [" + excess + " characters are left out] "
                        + whole.substring(LONGEST_STACK_TRACE / 2 + excess);
    }

    private static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length);
    }
}
