package dev.barbell.runner;

import dev.barbell.agent.Connection;
import dev.barbell.probes.faults.Divergence;
import dev.barbell.probes.faults.Fault;
import dev.barbell.probes.faults.Sites;
import dev.barbell.probes.faults.Steps;
import dev.barbell.probes.faults.Watch;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.Request;
import dev.barbell.protocol.Trials;
import dev.barbell.protocol.Wire;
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
 * The main class of a campaign's JVM. Its arguments are those of {@link RunnerMain}, and it speaks in {@link Trials}.
 */
public final class TrialMain {
    private final Sites sites;
    private final Isolation isolation;
    private final LoneTest tests;
    /** What to say if the run calls {@code System.exit}. */
    private volatile @Nullable Supplier<Trials.Answer> pending;

    private TrialMain(Request.Setup setup, Trials.Sites campaign) throws IOException {
        setup.systemProperties.forEach(System::setProperty);
        sites = new Sites(campaign.variableOfSite, campaign.classOfVariable);
        if (!campaign.sockets) {
            SocketGuard.install();
        }
        isolation = new Isolation(campaign.showOutput);
        tests = setup.frameworks.contains(Framework.PLATFORM.name())
                ? new LonePlatformTest(setup)
                : new LoneJUnit4Test();
    }

    /** It ends with its connection, and without the shutdown hooks of the trials' classes, whose state is corrupted. */
    public static void main(String[] args) throws IOException {
        Connection connection = new Connection(Integer.parseInt(args[0]), args[1]);
        Trials.Answer ready = new Trials.Answer();
        ready.clean = true;
        Wire.send(ready, connection.output());
        TrialMain main = new TrialMain(connection.next(Request.Setup.class), connection.next(Trials.Sites.class));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> main.answerOnExit(connection.output())));
        while (true) {
            Trials.Start start = connection.next(Trials.Start.class);
            WatchedRun run = new WatchedRun(main.tests, start.className, start.name, start.uniqueId);
            Wire.send(
                    start.variable == Trials.Start.GOLDEN ? main.golden(run, start) : main.trial(run, start),
                    connection.output());
        }
    }

    private void answerOnExit(DataOutputStream out) {
        try {
            Supplier<Trials.Answer> answer = pending;
            if (answer != null) {
                Wire.send(answer.get(), out);
            }
        } catch (IOException controllerHasGone) {
            // There is no one left to tell.
        }
        Runtime.getRuntime().halt(1);
    }

    private Trials.Answer golden(WatchedRun run, Trials.Start start) throws IOException {
        Trials.Answer answer = run.toAnswer(isolation.run(() -> run.under(Watch.golden(sites)), start.millis));
        long[] numbers = run.hasEnded() ? run.watch().steps().toArray() : new long[0];
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
        bytes.asLongBuffer().put(numbers);
        Files.write(Paths.get(start.steps), bytes.array());
        answer.reads = run.hasEnded() ? run.watch().reads() : new long[0];
        return answer;
    }

    private static Steps read(Path file) throws IOException {
        LongBuffer buffer = ByteBuffer.wrap(Files.readAllBytes(file)).asLongBuffer();
        long[] numbers = new long[buffer.remaining()];
        buffer.get(numbers);
        return new Steps(numbers);
    }

    private Trials.Answer trial(WatchedRun run, Trials.Start start) throws IOException {
        Fault fault = new Fault(
                start.variable,
                Fault.Keeping.valueOf(start.keeping.name()),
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
        boolean clean = isolation.run(() -> run.under(Watch.trial(sites, fault, divergence)), start.millis);
        pending = null;
        return answer(run, clean, fault, divergence);
    }

    private static Trials.Answer answer(WatchedRun run, boolean clean, Fault fault, Divergence divergence) {
        Trials.Answer answer = run.toAnswer(clean);
        answer.site = divergence.differedBeforeFault() ? -1 : fault.site();
        answer.visit = fault.site() < 0 ? 0 : run.watch().visitsOf(fault.site());
        answer.fault = fault.description();
        answer.parted = divergence.hasParted();
        answer.spatial = divergence.spatialImpact();
        answer.temporal = divergence.temporalImpact(!run.hasEnded());
        return answer;
    }
}
