package dev.barbell.model.diversity;

import dev.barbell.model.Programs;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Body.Conditional;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;

/** Recordings of one method whose conditionals are on lines 1, 2 and so on. */
final class Suites {
    private Suites() {}

    /** Each test has a true and a false count for each conditional in turn. They are named t100, t101 and so on. */
    static Recording of(List<long[]> counts) {
        int size = counts.get(0).length;
        List<Conditional> conditionals = IntStream.range(0, size / 2)
                .mapToObj(i -> new Conditional(Conditional.Kind.IF, i + 1, 1, List.of(2 * i + 1), List.of(2 * i + 2)))
                .toList();
        Body body = new Body(
                "A#m()",
                1,
                0,
                false,
                size + 1,
                List.of(),
                List.of(),
                conditionals,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        Program program =
                Programs.of(new Method("A", "m()", 1, 0, List.of(), List.of(), List.of(body), List.of(), null));
        List<RecordedTest> tests = new ArrayList<>();
        for (long[] ofTest : counts) {
            Trace.Builder trace = new Trace.Builder();
            IntStream.range(0, size).forEach(i -> trace.count(i + 1, ofTest[i]));
            String name = "t" + (100 + tests.size());
            tests.add(new RecordedTest(
                    new TestResult(
                            new TestMethod(new SuiteId("main"), "T#" + name, "T", name, null, tests.size()),
                            Outcome.PASSED,
                            1,
                            null,
                            0),
                    new TestCoverage(
                            "1",
                            null,
                            true,
                            List.of(new TestCoverage.Invocation(name, Outcome.PASSED, 1, trace.build())),
                            List.of(),
                            List.of(),
                            List.of(),
                            null)));
        }
        return new Recording(
                new Recording.Run("1", null, List.of(), "", List.of(), true),
                Map.of("1", program),
                Map.of(),
                tests,
                List.of(),
                List.of(),
                RecordingProgress.NONE);
    }

    /** Small counts, so that many vectors are equal, opposite, dependent or all zeros. */
    static List<long[]> random(Random random) {
        int conditionals = 1 + random.nextInt(6);
        return Stream.generate(() -> random.longs(2L * conditionals, -3, 4)
                        .map(count -> Math.max(0, count))
                        .toArray())
                .limit(1 + random.nextInt(12))
                .toList();
    }

    /** The whole vectors of the tests that have an angle, straight from the definition. */
    static List<double[]> vectors(List<long[]> counts, double unreached) {
        return counts.stream()
                .filter(test -> LongStream.of(test).sum() > 0)
                .map(test -> vector(test, unreached))
                .filter(vector -> DoubleStream.of(vector).anyMatch(value -> value != 0))
                .toList();
    }

    static double[] vector(long[] test, double unreached) {
        return IntStream.range(0, test.length / 2)
                .mapToDouble(i -> test[2 * i] + test[2 * i + 1] == 0
                        ? unreached
                        : (double) (test[2 * i] - test[2 * i + 1]) / (test[2 * i] + test[2 * i + 1]))
                .toArray();
    }

    static double angle(double[] one, double[] other) {
        double cosine = new ArrayRealVector(one).cosine(new ArrayRealVector(other));
        return Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, cosine))));
    }

    static double pi(List<double[]> vectors) {
        double sum = 0;
        for (int i = 0; i < vectors.size(); i++) {
            for (int j = 0; j < i; j++) {
                sum += angle(vectors.get(i), vectors.get(j));
            }
        }
        return sum / (180 * Math.floor(vectors.size() / 2.0) * Math.ceil(vectors.size() / 2.0));
    }
}
