package dev.barbell.model.reliability;

import com.google.common.hash.Hashing;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * What the seed decides of one variable's trials. No draw depends on another trial, so they can be made in any order
 * and on any machine.
 */
public final class RandomDraws {
    /** Each test costs two golden runs, so a variable draws from so many, and variables prefer the same ones. */
    private static final int POOL = 20;

    /** A trial whose test will not serve goes on to the next, this often. */
    private static final int MOST_ATTEMPTS = 40;

    private static final long MOST_WORK = 200_000;
    private static final double MOST_SECONDS = 2;

    /** The tests to try in turn, and the seeds of the read and of the fault. */
    public record Draw(List<TestMethod> tests, long read, long fault) {
        /** Which of so many reads, from 1. */
        public long readAmong(long reads) {
            return 1 + Math.floorMod(read, reads);
        }
    }

    private final long seed;
    private final String variable;
    private final List<TestMethod> tests;
    private final int pool;

    /** Long tests come last, and are in the pool only if the variable has no others. */
    public RandomDraws(long seed, PathVariable variable, ExecutionProfile activity) {
        this.seed = seed;
        this.variable = variable.id();
        List<ExecutionProfile.Test> candidates = activity.testsOf(variable.readCounters()).stream()
                .filter(test -> !test.recorded().test().isProgram()
                        && test.recorded().result().outcome() == Outcome.PASSED)
                .toList();
        IdentityHashMap<ExecutionProfile.Test, Long> places = new IdentityHashMap<>();
        candidates.forEach(
                test -> places.put(test, hash(test.recorded().test().key().toString())));
        tests = candidates.stream()
                .sorted(Comparator.comparing(RandomDraws::isLong).thenComparing(places::get))
                .limit(POOL + MOST_ATTEMPTS)
                .map(test -> test.recorded().test())
                .toList();
        long quick = candidates.stream().filter(test -> !isLong(test)).count();
        pool = (int) Math.min(POOL, quick > 0 ? quick : tests.size());
    }

    private static boolean isLong(ExecutionProfile.Test test) {
        return test.work() > MOST_WORK
                || test.recorded().result().seconds() + test.recorded().result().setUpSeconds() > MOST_SECONDS;
    }

    private long hash(String text) {
        return Hashing.murmur3_128()
                .newHasher()
                .putLong(seed)
                .putUnencodedChars(text)
                .hash()
                .asLong();
    }

    public Draw of(int number) {
        SplittableRandom random = new SplittableRandom(hash(variable + " " + number));
        List<TestMethod> order = new ArrayList<>(tests);
        Collections.shuffle(order.subList(0, pool), new Random(random.nextLong()));
        return new Draw(order.subList(0, Math.min(order.size(), MOST_ATTEMPTS)), random.nextLong(), random.nextLong());
    }
}
