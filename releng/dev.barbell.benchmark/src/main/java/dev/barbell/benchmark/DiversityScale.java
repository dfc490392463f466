package dev.barbell.benchmark;

import com.google.gson.Gson;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.MatrixRank;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Body.Conditional;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The paper's scale, in a JVM of its own. Both calculations start from the same traces, and end with π and each
 * conditional's data diversity and standard deviation. Barbell goes first, so it pays for the cold start.
 */
public record DiversityScale(double seconds, double denseSeconds, double rankSeconds, int rank, double piDifference) {
    static final int CONDITIONALS = 100_000;
    static final int TESTS = 500;
    private static final int IN_METHOD = 10;
    private static final int COUNTERS = 1 + 2 * IN_METHOD;
    private static final double REACHED = 0.02;

    private record Figures(double pi, double dataDiversity, double deviation) {}

    static DiversityScale measure(Path folder) throws IOException, InterruptedException {
        List<String> command = TimedRun.commandFor(DiversityScale.class, "-Xmx1g");
        return new Gson()
                .fromJson(
                        TimedRun.of(Files.createDirectories(folder), "scale", command)
                                .succeeded()
                                .output(),
                        DiversityScale.class);
    }

    public static void main(String[] args) {
        Recording recording = recording();
        long start = System.nanoTime();
        Diversity diversity = new Diversity(recording, 0);
        Figures sparse = new Figures(
                diversity.spread(diversity.project()).pi().orElseThrow(),
                diversity.dataDiversity(diversity.project()).orElseThrow(),
                diversity.reachedIn(diversity.project()).stream()
                        .mapToDouble(each -> each.standardDeviation())
                        .average()
                        .orElseThrow());
        long afterSparse = System.nanoTime();
        int rank = MatrixRank.of(diversity.vectors(diversity.project()))
                .orElseThrow()
                .rank();
        long afterRank = System.nanoTime();
        Figures dense = dense(recording);
        long end = System.nanoTime();
        if (Math.abs(sparse.dataDiversity() - dense.dataDiversity()) + Math.abs(sparse.deviation() - dense.deviation())
                > 1e-9) {
            throw new IllegalStateException(sparse + " is not " + dense);
        }
        System.out.println(new Gson()
                .toJson(new DiversityScale(
                        (afterSparse - start) / 1e9,
                        (end - afterRank) / 1e9,
                        (afterRank - afterSparse) / 1e9,
                        rank,
                        Math.abs(sparse.pi() - dense.pi()))));
    }

    private static int trueCounterOf(int conditional) {
        return conditional / IN_METHOD * COUNTERS + 1 + 2 * (conditional % IN_METHOD);
    }

    private static Recording recording() {
        List<Conditional> conditionals = IntStream.range(0, IN_METHOD)
                .mapToObj(i -> new Conditional(Conditional.Kind.IF, i + 2, 1, List.of(2 * i + 1), List.of(2 * i + 2)))
                .toList();
        List<SourceFile> files = new ArrayList<>();
        for (int number = 0; number < CONDITIONALS / IN_METHOD; number++) {
            String type = "C" + number;
            Body body = new Body(
                    type + "#m()",
                    1,
                    0,
                    false,
                    COUNTERS,
                    List.of(),
                    List.of(),
                    conditionals,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of());
            Method method = new Method(type, "m()", IN_METHOD, 0, List.of(), List.of(), List.of(body), List.of(), null);
            files.add(new SourceFile("main", type + ".java", "", List.of(), List.of(method), null));
        }
        Random random = new Random(1);
        List<RecordedTest> tests = new ArrayList<>();
        for (int number = 0; number < TESTS; number++) {
            Trace.Builder trace = new Trace.Builder();
            random.ints(0, CONDITIONALS)
                    .distinct()
                    .limit(Math.round(REACHED * CONDITIONALS))
                    .forEach(conditional -> {
                        int times = 1 + random.nextInt(20);
                        int whenTrue = random.nextInt(times + 1);
                        trace.count(trueCounterOf(conditional), whenTrue)
                                .count(trueCounterOf(conditional) + 1, times - whenTrue);
                    });
            String name = "t" + number;
            tests.add(new RecordedTest(
                    new TestResult(
                            new TestMethod(new SuiteId("main"), "T#" + name, "T", name, null, number),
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
                Map.of("1", new Program("1", files)),
                Map.of(),
                tests,
                List.of(),
                List.of(),
                RecordingProgress.NONE);
    }

    /** An array for each test, and a plain loop over it for each pair. */
    private static Figures dense(Recording recording) {
        double[][] values = new double[TESTS][CONDITIONALS];
        boolean[][] reached = new boolean[TESTS][CONDITIONALS];
        for (int test = 0; test < TESTS; test++) {
            Trace trace =
                    recording.tests().get(test).coverage().invocations().get(0).trace();
            long[] counts = new long[recording.program().counters()];
            IntStream.range(0, trace.size()).forEach(i -> counts[trace.counterAt(i)] = trace.countAt(i));
            for (int conditional = 0; conditional < CONDITIONALS; conditional++) {
                double whenTrue = counts[trueCounterOf(conditional)];
                double whenFalse = counts[trueCounterOf(conditional) + 1];
                reached[test][conditional] = whenTrue + whenFalse > 0;
                values[test][conditional] =
                        reached[test][conditional] ? (whenTrue - whenFalse) / (whenTrue + whenFalse) : 0;
            }
        }
        double[] lengths = Stream.of(values)
                .mapToDouble(vector -> Math.sqrt(dot(vector, vector)))
                .toArray();
        double angles = 0;
        for (int one = 0; one < TESTS; one++) {
            for (int other = 0; other < one; other++) {
                angles += Math.acos(dot(values[one], values[other]) / (lengths[one] * lengths[other]));
            }
        }
        List<double[]> columns = IntStream.range(0, CONDITIONALS)
                .mapToObj(conditional -> IntStream.range(0, TESTS)
                        .filter(test -> reached[test][conditional])
                        .mapToDouble(test -> values[test][conditional])
                        .toArray())
                .filter(column -> column.length > 0)
                .toList();
        return new Figures(
                angles / (Math.PI * TESTS * TESTS / 4),
                columns.stream()
                        .mapToDouble(column ->
                                (double) DoubleStream.of(column).distinct().count() / column.length)
                        .average()
                        .orElseThrow(),
                columns.stream()
                        .mapToDouble(column -> Math.sqrt(StatUtils.populationVariance(column)))
                        .average()
                        .orElseThrow());
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }

    String text() {
        return String.format(
                Locale.ROOT,
                "%,d conditionals by %d tests in 1 GB: %.2f s, against %.1f s dense (%.3f). π differs by %.0e. Rank %d takes %.2f s more.%n",
                CONDITIONALS,
                TESTS,
                seconds,
                denseSeconds,
                seconds / denseSeconds,
                piDifference,
                rank,
                rankSeconds);
    }
}
