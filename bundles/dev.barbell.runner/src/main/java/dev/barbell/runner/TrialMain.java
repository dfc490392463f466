package dev.barbell.runner;

import dev.barbell.agent.ControllerConnection;
import dev.barbell.probes.faults.Divergence;
import dev.barbell.probes.faults.GoldenSteps;
import dev.barbell.probes.faults.InjectedFault;
import dev.barbell.probes.faults.RunMonitor;
import dev.barbell.probes.faults.SiteTable;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.Request;
import dev.barbell.protocol.TrialMessages;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a campaign's JVM. Its arguments are those of {@link RunnerMain}, and it speaks in
 * {@link TrialMessages}.
 */
public final class TrialMain {
    private final SiteTable sites;
    private final RunIsolation isolation;
    private final SingleTestRunner tests;
    /** What to say if the run calls {@code System.exit}. */
    private volatile @Nullable Supplier<TrialMessages.Answer> pending;

    private TrialMain(Request.Setup setup, TrialMessages.Sites campaign) throws IOException {
        setup.systemProperties.forEach(System::setProperty);
        sites = new SiteTable(campaign.variableOfSite, campaign.classOfVariable);
        if (!campaign.sockets) {
            SocketGuard.install();
        }
        isolation = new RunIsolation(campaign.showOutput);
        tests = setup.frameworks.contains(Framework.PLATFORM.name())
                ? new SinglePlatformRunner(setup)
                : new SingleJUnit4Runner();
    }

    /** It ends with its connection, and without the shutdown hooks of the trials' classes, whose state is corrupted. */
    public static void main(String[] args) throws IOException {
        ControllerConnection connection = new ControllerConnection(Integer.parseInt(args[0]), args[1]);
        TrialMessages.Answer ready = new TrialMessages.Answer();
        ready.clean = true;
        MessageStream.send(ready, connection.output());
        TrialMain main =
                new TrialMain(connection.next(Request.Setup.class), connection.next(TrialMessages.Sites.class));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> main.answerOnExit(connection.output())));
        while (true) {
            TrialMessages.Start start = connection.next(TrialMessages.Start.class);
            MonitoredRun run = new MonitoredRun(main.tests, start.className, start.name, start.uniqueId);
            MessageStream.send(
                    start.variable == TrialMessages.Start.GOLDEN ? main.golden(run, start) : main.trial(run, start),
                    connection.output());
        }
    }

    private void answerOnExit(DataOutputStream out) {
        try {
            Supplier<TrialMessages.Answer> answer = pending;
            if (answer != null) {
                MessageStream.send(answer.get(), out);
            }
        } catch (IOException controllerHasGone) {
            // There is no one left to tell.
        }
        Runtime.getRuntime().halt(1);
    }

    private TrialMessages.Answer golden(MonitoredRun run, TrialMessages.Start start) throws IOException {
        TrialMessages.Answer answer =
                run.toAnswer(isolation.run(() -> run.under(RunMonitor.golden(sites)), start.millis));
        long[] numbers = run.hasEnded() ? run.watch().steps().toArray() : new long[0];
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
        bytes.asLongBuffer().put(numbers);
        Files.write(Paths.get(start.steps), bytes.array());
        answer.reads = run.hasEnded() ? run.watch().reads() : new long[0];
        return answer;
    }

    private static GoldenSteps read(Path file) throws IOException {
        LongBuffer buffer = ByteBuffer.wrap(Files.readAllBytes(file)).asLongBuffer();
        long[] numbers = new long[buffer.remaining()];
        buffer.get(numbers);
        return new GoldenSteps(numbers);
    }

    private TrialMessages.Answer trial(MonitoredRun run, TrialMessages.Start start) throws IOException {
        InjectedFault fault = new InjectedFault(
                start.variable,
                InjectedFault.Keeping.valueOf(start.keeping.name()),
                start.variableClass,
                start.variableName,
                start.skippedReads,
                start.seed,
                start.chosen);
        Divergence divergence = new Divergence(read(Paths.get(start.steps)), sites);
        pending = () -> {
            run.exited();
            return answer(run, false, fault, divergence);
        };
        boolean clean = isolation.run(() -> run.under(RunMonitor.trial(sites, fault, divergence)), start.millis);
        pending = null;
        return answer(run, clean, fault, divergence);
    }

    private static TrialMessages.Answer answer(
            MonitoredRun run, boolean clean, InjectedFault fault, Divergence divergence) {
        TrialMessages.Answer answer = run.toAnswer(clean);
        answer.site = divergence.differedBeforeFault() ? -1 : fault.site();
        answer.visit = fault.site() < 0 ? 0 : run.watch().visitsOf(fault.site());
        answer.fault = fault.description();
        answer.parted = divergence.hasParted();
        answer.spatial = divergence.spatialImpact();
        answer.temporal = divergence.temporalImpact(!run.hasEnded());
        return answer;
    }
}
