package dev.barbell.runner;

import dev.barbell.agent.Connection;
import dev.barbell.agent.Framework;
import dev.barbell.probes.faults.Divergence;
import dev.barbell.probes.faults.Fault;
import dev.barbell.probes.faults.Sites;
import dev.barbell.probes.faults.Steps;
import dev.barbell.probes.faults.Watch;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a campaign's JVM. Its arguments are those of {@link RunnerMain}. The first request describes the
 * campaign. Each later one is a golden run or a trial, and gets one answer, which the controller's TrialJvm must read
 * the same.
 */
public final class TrialMain {
    private final Sites sites;
    private final Isolation isolation;
    private final LoneTest tests;
    private final DataOutputStream out;
    /** What to say if the run calls {@code System.exit}. */
    private volatile @Nullable Answer pending;

    private interface Answer {
        void write(boolean clean) throws IOException;
    }

    private TrialMain(Connection connection) throws IOException {
        Setup setup = new Setup(connection);
        setup.systemProperties.forEach(System::setProperty);
        Iterator<String> words = connection.nextRequest().iterator();
        sites = new Sites(numbers(words.next()), numbers(words.next()));
        if (!Boolean.parseBoolean(words.next())) {
            SocketGuard.install();
        }
        isolation = new Isolation(Boolean.parseBoolean(words.next()));
        tests = setup.frameworks.contains(Framework.PLATFORM) ? new LonePlatformTest(setup) : new LoneJUnit4Test();
        out = connection.output();
    }

    public static void main(String[] args) throws IOException {
        Connection connection = new Connection(Integer.parseInt(args[0]), args[1]);
        connection.output().writeByte('R');
        connection.output().flush();
        TrialMain main = new TrialMain(connection);
        Runtime.getRuntime().addShutdownHook(new Thread(main::answerOnExit));

        for (List<String> request = connection.nextRequest(); !request.isEmpty(); request = connection.nextRequest()) {
            main.answer(request.iterator());
        }
        // The shutdown hooks of all the trials' classes would work on corrupted state.
        Runtime.getRuntime().halt(0);
    }

    private static int[] numbers(String text) {
        return text.isEmpty()
                ? new int[0]
                : Arrays.stream(text.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    }

    private void answerOnExit() {
        try {
            Answer answer = pending;
            if (answer != null) {
                answer.write(false);
                out.flush();
            }
        } catch (IOException controllerHasGone) {
            // There is no one left to tell.
        }
        Runtime.getRuntime().halt(1);
    }

    private void answer(Iterator<String> words) throws IOException {
        WatchedRun run = new WatchedRun(tests, words.next(), words.next(), words.next());
        long millis = Long.parseLong(words.next());
        Path golden = Paths.get(words.next());
        if (words.hasNext()) {
            trial(run, millis, read(golden), words);
        } else {
            golden(run, millis, golden);
        }
        out.flush();
    }

    private void golden(WatchedRun run, long millis, Path file) throws IOException {
        boolean clean = isolation.run(() -> run.under(Watch.golden(sites)), millis);
        long[] numbers = run.hasEnded() ? run.watch().steps().toArray() : new long[0];
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
        bytes.asLongBuffer().put(numbers);
        Files.write(file, bytes.array());
        out.writeByte('G');
        run.writeTo(out, clean);
        out.writeUTF(run.uniqueId());
        long[] reads = run.hasEnded() ? run.watch().reads() : new long[0];
        out.writeInt(reads.length);
        for (long count : reads) {
            out.writeLong(count);
        }
    }

    private static Steps read(Path file) throws IOException {
        LongBuffer buffer = ByteBuffer.wrap(Files.readAllBytes(file)).asLongBuffer();
        long[] numbers = new long[buffer.remaining()];
        buffer.get(numbers);
        return new Steps(numbers);
    }

    private void trial(WatchedRun run, long millis, Steps golden, Iterator<String> words) throws IOException {
        Fault fault = new Fault(
                Integer.parseInt(words.next()),
                Fault.Keeping.valueOf(words.next()),
                words.next(),
                words.next(),
                Long.parseLong(words.next()),
                Long.parseLong(words.next()),
                Double.parseDouble(words.next()));
        Divergence divergence = new Divergence(golden, sites);
        Answer answer = clean -> {
            out.writeByte('T');
            run.writeTo(out, clean);
            out.writeInt(divergence.differedBeforeFault() ? -1 : fault.site());
            out.writeLong(fault.site() < 0 ? 0 : run.watch().visitsOf(fault.site()));
            out.writeUTF(fault.description());
            out.writeBoolean(divergence.hasParted());
            out.writeInt(divergence.spatialImpact());
            out.writeInt(divergence.temporalImpact(!run.hasEnded()));
        };
        pending = clean -> {
            run.exited();
            answer.write(clean);
        };
        boolean clean = isolation.run(() -> run.under(Watch.trial(sites, fault, divergence)), millis);
        pending = null;
        answer.write(clean);
    }
}
