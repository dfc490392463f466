package dev.barbell.benchmark;

import dev.barbell.core.store.Store;
import dev.barbell.model.recording.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/**
 * Kills recordings outright at seeded moments, from the start of the command to its end.
 *
 * @param beforeTests the kills that came before any test had ended, and {@code afterTests} those after all had
 * @param longestLoss how many milliseconds before a kill the earliest test that it lost had ended
 * @param failures the moments after which a finished test was lost, a JVM was left, or the next run went wrong
 */
record Kills(int kills, int beforeTests, int afterTests, int lostAtMost, long longestLoss, List<String> failures) {
    private static final int KILLS = 100;
    private static final int TESTS = 40;

    /** A result needs this long to go from the test's last line into the journal. */
    private static final long MILLIS_UNDER_WAY = 250;

    private static final String TEST = """
            import java.nio.file.*;
            import org.junit.jupiter.api.*;

            class SlowTest {
                @AfterEach void note(TestInfo test) throws Exception {
                    Files.writeString(Path.of("ended", test.getTestMethod().get().getName()), "");
                }
            %s}
            """;

    private record Kill(int ended, int lost, long longestLoss, Optional<String> failure) {}

    static Kills measure(Path folder, Path barbell) throws IOException, InterruptedException {
        List<String> record = prepare(folder, barbell);
        double seconds = TimedRun.of(reset(folder), "whole", record).succeeded().seconds();
        Random random = new Random(1);
        List<Kill> kills = new ArrayList<>();
        for (int i = 0; i < KILLS; i++) {
            kills.add(kill(reset(folder), record, Math.round(1000 * seconds * random.nextDouble())));
        }
        return new Kills(
                KILLS,
                (int) kills.stream().filter(kill -> kill.ended == 0).count(),
                (int) kills.stream().filter(kill -> kill.ended == TESTS).count(),
                kills.stream().mapToInt(Kill::lost).max().orElseThrow(),
                kills.stream().mapToLong(Kill::longestLoss).max().orElseThrow(),
                kills.stream().flatMap(kill -> kill.failure.stream()).toList());
    }

    /**
     * Returns the command that records the project. It does without Maven, so that the moments fall on Barbell's own
     * work.
     */
    private static List<String> prepare(Path folder, Path barbell) throws IOException, InterruptedException {
        FileUtils.write(
                folder.resolve("src/Sum.java").toFile(),
                "class Sum { static int of(int a) { return a > 9 ? a : a + 1; } }",
                StandardCharsets.UTF_8);
        FileUtils.write(
                folder.resolve("test/SlowTest.java").toFile(),
                TEST.formatted(IntStream.range(0, TESTS)
                        .mapToObj(i ->
                                "@Test void t" + i + "() throws Exception { Thread.sleep(20); Sum.of(" + i + "); }\n")
                        .collect(Collectors.joining())),
                StandardCharsets.UTF_8);
        TimedRun.of(
                        folder,
                        "junit",
                        List.of(
                                "mvn",
                                "-B",
                                Peers.DEPENDENCY_PLUGIN + ":copy",
                                "-DoutputDirectory=lib",
                                "-Dartifact=org.junit.platform:junit-platform-console-standalone:1.11.3"))
                .succeeded();
        return List.of(
                barbell.toString(),
                "record",
                "--resume",
                "--source",
                "src",
                "--test-source",
                "test",
                "--class-path",
                "lib/*");
    }

    private static Path reset(Path folder) throws IOException {
        FileUtils.deleteDirectory(folder.resolve(Store.FOLDER).toFile());
        FileUtils.cleanDirectory(
                Files.createDirectories(folder.resolve("ended")).toFile());
        return folder;
    }

    private static Kill kill(Path folder, List<String> record, long millis) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(record)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Thread.sleep(millis);
        List<ProcessHandle> children = process.descendants().toList();
        long killed = System.currentTimeMillis();
        process.destroyForcibly().waitFor();
        boolean childrenEnd = haveEnded(children);
        Set<String> kept = testsIn(folder);
        List<File> ended = FileUtils.listFiles(folder.resolve("ended").toFile(), null, false).stream()
                .filter(test -> test.lastModified() < killed)
                .toList();
        long[] losses = ended.stream()
                .filter(test -> !kept.contains(test.getName()))
                .mapToLong(test -> killed - test.lastModified())
                .toArray();
        long longest = Arrays.stream(losses).max().orElse(0);
        boolean nextWorks = TimedRun.of(folder, "next", record).code() == 0
                && testsIn(folder).size() == TESTS;
        return new Kill(
                ended.size(),
                losses.length,
                longest,
                childrenEnd && nextWorks && longest <= MILLIS_UNDER_WAY
                        ? Optional.empty()
                        : Optional.of(Markdown.format(
                                "At %d ms: JVMs ended %b, next run worked %b, lost %d ms",
                                millis, childrenEnd, nextWorks, longest)));
    }

    /** A compiler that was under way ends by itself. */
    private static boolean haveEnded(List<ProcessHandle> children) throws InterruptedException {
        for (int tenths = 0; tenths < 100; tenths++) {
            if (children.stream().allMatch(child -> child.info().command().isEmpty())) {
                return true;
            }
            Thread.sleep(100);
        }
        children.forEach(ProcessHandle::destroyForcibly);
        return false;
    }

    private static Set<String> testsIn(Path folder) throws IOException {
        return new Store(folder)
                .read().stream()
                        .flatMap(recording -> recording.tests().stream())
                        .filter(test -> test.result().outcome() == Outcome.PASSED)
                        .map(test -> test.test().methodName())
                        .collect(Collectors.toSet());
    }

    String text() {
        return Markdown.format(
                "%d kills: %d before the first test had ended, %d after the last. One lost at most %d of the tests that had ended, none over %d ms before it. Failures: %s",
                kills, beforeTests, afterTests, lostAtMost, longestLoss, failures);
    }
}
