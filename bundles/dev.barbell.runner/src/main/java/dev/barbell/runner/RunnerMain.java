package dev.barbell.runner;

import dev.barbell.agent.ControllerConnection;
import dev.barbell.agent.ReportSender;
import dev.barbell.agent.WrittenFiles;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;

/** The test JVM's main class. Its arguments are the controller's port and the token that proves who is calling. */
public final class RunnerMain {
    private final ControllerConnection connection;
    private final ReportSender events;
    private final List<DiscoveredTest> tests = new ArrayList<>();
    private final List<FrameworkDriver.Session> sessions = new ArrayList<>();

    private RunnerMain(ControllerConnection connection) {
        this.connection = connection;
        events = new ReportSender(connection.output());
    }

    public static void main(String[] args) throws IOException {
        RunnerMain runner = new RunnerMain(new ControllerConnection(Integer.parseInt(args[0]), args[1]));
        Request.Setup setup = runner.connection.next(Request.Setup.class);
        setup.systemProperties.forEach(System::setProperty);
        WrittenFiles.reportTo(runner.events);
        runner.open(
                setup,
                setup.frameworks.stream().map(Framework::valueOf).sorted().iterator());
        runner.events.notice(Report.Notice.Kind.IDLE, "");
        // Threads that tests left running must not keep the JVM alive.
        System.exit(0);
    }

    /** Each driver stays open around the later ones. */
    private void open(Request.Setup setup, Iterator<Framework> frameworks) {
        try {
            if (!frameworks.hasNext()) {
                serve();
                return;
            }
            driverOf(frameworks.next(), setup).open((found, session) -> {
                tests.addAll(found);
                sessions.add(session);
                open(setup, frameworks);
            });
        } catch (Exception | LinkageError | ServiceConfigurationError e) {
            e.printStackTrace();
            events.broken(e);
        }
    }

    private FrameworkDriver driverOf(Framework framework, Request.Setup setup) {
        switch (framework) {
            case PLATFORM:
                return new PlatformDriver(setup, events);
            case TESTNG:
                return new TestNgDriver(setup, events);
            default:
                return new JUnit4Driver(setup, events);
        }
    }

    private void serve() {
        events.found(tests);
        for (List<String> names = connection.next(Request.Run.class).names;
                !names.isEmpty();
                names = connection.next(Request.Run.class).names) {
            Set<String> wanted = new LinkedHashSet<>(names);
            sessions.forEach(session -> session.run(wanted));
            events.notice(Report.Notice.Kind.IDLE, "");
        }
    }
}
