package dev.barbell.agent;

import dev.barbell.probes.ProbeCollector;
import dev.barbell.protocol.AgentSettings;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;

/**
 * The agent's entry. Its option is the file of {@link AgentSettings}. In a JVM that a build starts, a comma and the
 * name of the suite follow. Both are URL-encoded. A spare JVM has no option.
 */
public final class Agent {
    /** The probes read it as they are initialized. */
    private static final String COUNTERS = "barbell.counters";

    private Agent() {}

    public static void premain(@Nullable String option, Instrumentation instrumentation) throws IOException {
        if (option == null) {
            standBy(instrumentation);
            return;
        }
        String[] parts = option.split(",", -1);
        AgentSettings settings;
        try (DataInputStream in = new DataInputStream(
                new BufferedInputStream(new FileInputStream(URLDecoder.decode(parts[0], "UTF-8"))))) {
            settings = (AgentSettings) MessageStream.receive(in);
        }
        JvmLaunch launch = new JvmLaunch();
        ControllerConnection connection = null;
        if (parts.length > 1) {
            connection = connect(settings, URLDecoder.decode(parts[1], "UTF-8"));
            if (connection == null) {
                return;
            }
        }
        apply(settings);
        boolean followsInputs = !settings.classes.isEmpty();
        JdkHookWriter.install(instrumentation, followsInputs);
        if (connection != null) {
            ReportSender events = new ReportSender(connection.output());
            WrittenFiles.reportTo(events);
            Hooks.install(new BuildSession(connection, events, launch, settings), new File(settings.runnerJar));
        }
        instrumentation.addTransformer(new LoadTransformer(connection != null, followsInputs));
        if (followsInputs) {
            JdkCalls.followReads();
        }
    }

    /** A spare JVM serves only a run with probes. */
    private static void standBy(Instrumentation instrumentation) throws IOException {
        JdkHookWriter.install(instrumentation, true);
        instrumentation.addTransformer(new LoadTransformer(false, true));
        apply(new SpareJvmStart(instrumentation).awaitSettings());
        JdkCalls.followReads();
    }

    private static void apply(AgentSettings settings) {
        System.setProperty(COUNTERS, Integer.toString(settings.counters));
        ProbeCollector.own();
        System.clearProperty(COUNTERS);
        ProjectClassNames.set(settings);
        WrittenFiles.setProject(new File(settings.root));
    }

    /** Nothing in a JVM that a test has started with a copy of its own JVM's arguments. */
    private static @Nullable ControllerConnection connect(AgentSettings settings, String suite) {
        try {
            ControllerConnection connection = new ControllerConnection(settings.port, settings.token);
            Report.Hello hello = new Report.Hello();
            hello.suite = suite;
            hello.processId = Long.parseLong(
                    ManagementFactory.getRuntimeMXBean().getName().replaceFirst("@.*", ""));
            MessageStream.send(hello, connection.output());
            return connection.next(Request.GoOn.class).yes ? connection : null;
        } catch (IOException e) {
            ControllerConnection.haltWithoutController();
            return null;
        }
    }
}
