package dev.barbell.benchmark;

import dev.barbell.core.project.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** One run of all of a Maven project's tests, with the arguments and modules of its {@code barbell.conf}. */
record FullBuild(boolean ranTests, double seconds, Outcomes outcomes) {
    /** A seed may make a test loop for ever. */
    private static final Duration LIMIT = Duration.ofMinutes(3);

    static FullBuild in(Path folder, String goal, Map<String, String> environment)
            throws IOException, InterruptedException {
        for (File report : reportsIn(folder)) {
            Files.delete(report.toPath());
        }
        List<String> command = new ArrayList<>(
                BuildComparison.buildCommand(folder, Settings.of(folder).build(), goal));
        command.add("-Dmaven.test.failure.ignore");
        TimedRun run = TimedRun.of(folder, "build", command, environment, LIMIT);
        boolean ranTests = run.code() == 0;
        return new FullBuild(ranTests, run.seconds(), Outcomes.ofReports(ranTests ? reportsIn(folder) : List.of()));
    }

    static List<File> reportsIn(Path folder) {
        return FileUtils.listFiles(folder.toFile(), new String[] {"xml"}, true).stream()
                .filter(file -> file.getPath().matches(".*/(surefire-reports|test-results/[^/]*)/TEST-[^/]*"))
                .toList();
    }
}
