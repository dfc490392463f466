package dev.barbell.core.jvm;

import dev.barbell.protocol.AgentSettings;
import dev.barbell.protocol.MessageStream;
import dev.barbell.source.InstrumentedProgram;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the agent's settings, and spells the JVM arguments that start the agent. */
final class AgentSetup {
    /**
     * Has the JIT copy the counters into every caller, even one that has used up its budget for that, and keeps it from
     * copying the probes' rare, long paths. They bear on no other code.
     */
    private static final List<String> JIT_OPTIONS = List.of(
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=inline,dev.barbell.probes.BarbellProbes::hit",
            "-XX:CompileCommand=inline,dev.barbell.probes.BarbellProbes::test",
            "-XX:CompileCommand=dontinline,dev.barbell.probes.BarbellProbes::*Slowly",
            "-XX:CompileCommand=dontinline,dev.barbell.probes.OtherThreads::*",
            "-XX:CompileCommand=dontinline,dev.barbell.agent.*::*Slowly",
            "-XX:CompileCommand=dontinline,dev.barbell.agent.JdkCalls::fire",
            // With no nodes to spend, the optimizing compiler leaves the agent to the quick one. It would take seconds.
            "-XX:CompileCommand=option,dev.barbell.agent.*::*,intx,MaxNodeLimit,1");

    private AgentSetup() {}

    /** For a JVM whose main class is Barbell's, and talks to the controller itself. */
    static List<String> forRunner(RunContext context) throws IOException {
        return forBuild(context, 0, "", false, false);
    }

    /**
     * The last is the agent's own. {@code serial} switches off JUnit's parallel mode, and with {@code mayStop} the
     * agent asks between classes whether to go on.
     */
    static List<String> forBuild(RunContext context, int port, String token, boolean serial, boolean mayStop)
            throws IOException {
        Path file = Files.createTempFile(context.scratch(), "agent", ".settings");
        AgentSettings settings = settingsOf(context);
        settings.port = port;
        settings.token = token;
        settings.serial = serial;
        settings.mayStop = mayStop;
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            MessageStream.send(settings, out);
        }
        List<String> arguments = new ArrayList<>(context.probed() == null ? List.of() : JIT_OPTIONS);
        arguments.add("-javaagent:" + context.jars().agent() + "="
                + URLEncoder.encode(file.toString(), StandardCharsets.UTF_8));
        return arguments;
    }

    /** For a JVM that waits for its settings on standard input. */
    static List<String> forSpare(RunnerJars jars) {
        return Stream.concat(JIT_OPTIONS.stream(), Stream.of("-javaagent:" + jars.agent()))
                .toList();
    }

    static AgentSettings settingsOf(RunContext context) {
        InstrumentedProgram probed = context.probed();
        AgentSettings settings = new AgentSettings();
        settings.root = context.topFolder().toString();
        settings.runnerJar = context.jars().runner().toString();
        settings.counters = probed == null ? 0 : probed.slots();
        settings.classes = context.classes();
        return settings;
    }
}
