package dev.barbell.agent;

import dev.barbell.protocol.AgentSettings;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** An adapter's line to the controller, in a JVM that the build has started. Any thread may use it. */
public final class BuildSession {
    private final ControllerConnection connection;
    private final ReportSender events;
    private final JvmLaunch launch;
    private final AgentSettings settings;
    private final WeakIdentityMap<String> suites = new WeakIdentityMap<>();

    BuildSession(ControllerConnection connection, ReportSender events, JvmLaunch launch, AgentSettings settings) {
        this.connection = connection;
        this.events = events;
        this.launch = launch;
        this.settings = settings;
    }

    public ReportSender events() {
        return events;
    }

    /** Whether a framework's parallel mode is to be switched off, so that each test has a trace of its own. */
    public boolean isSerial() {
        return settings.serial;
    }

    void reportLaunch(Framework framework, Class<?> ofFramework) throws IOException {
        events.launched(framework, launch, ofFramework);
    }

    /** JUnit 3 does not name a test's suite, but the outermost {@code suite()} is on the stack as it is made. */
    synchronized void noteSuiteOf(Object test) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getMethodName().equals("suite")) {
                suites.put(test, frame.getClassName());
            }
        }
    }

    /** The class whose {@code suite()} made a JUnit 3 test, or else the test's own. */
    public synchronized String rootOf(Object test) {
        String suite = suites.get(test);
        return suite == null ? test.getClass().getName() : suite;
    }

    /** Reports the tests that the build is about to run. Returns the names of those that are to, in their order. */
    public synchronized List<String> select(Collection<DiscoveredTest> tests) {
        events.found(tests);
        return connection.next(Request.Run.class).names;
    }

    /** Ends the JVM, with its shutdown hooks, if the run is to stop. For the time between two classes. */
    public void exitIfStopped() {
        if (!settings.mayStop) {
            return;
        }
        boolean stopped;
        synchronized (this) {
            events.notice(Report.Notice.Kind.BETWEEN_CLASSES, "");
            stopped = !connection.next(Request.GoOn.class).yes;
        }
        if (stopped) {
            System.exit(0);
        }
    }
}
