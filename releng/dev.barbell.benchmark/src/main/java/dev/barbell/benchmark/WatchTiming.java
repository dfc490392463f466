package dev.barbell.benchmark;

import dev.barbell.core.project.Settings;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Seconds from a save to its first failure in {@code watch}, and to the end of Maven's run of that test's class. */
record WatchTiming(String subject, List<Save> saves) {
    static final int FAULTS = 5;

    record Save(String test, double watch, double maven) {}

    /** Gives the next edit to try, as the new contents by file. */
    interface Faults {
        Map<Path, byte[]> next() throws IOException, InterruptedException;
    }

    private record Timed(Map<Path, byte[]> fault, WatchProcess.Failure failure) {}

    /** An edit that fails no test does not count. The project is recorded. */
    static WatchTiming of(String name, Path project, Path barbell, Faults faults)
            throws IOException, InterruptedException {
        List<Timed> timed = new ArrayList<>();
        try (WatchProcess watch = new WatchProcess(barbell, project, "--timeout", "1m")) {
            watch.awaitNextEdit();
            while (timed.size() < FAULTS) {
                Map<Path, byte[]> fault = faults.next();
                try (Edits edits = Edits.of(fault)) {
                    watch.awaitFailure().ifPresent(failure -> timed.add(new Timed(fault, failure)));
                }
                watch.awaitNextEdit();
            }
        }
        List<Save> saves = new ArrayList<>();
        for (Timed each : timed) {
            try (Edits edits = Edits.of(each.fault())) {
                saves.add(new Save(
                        each.failure().id(),
                        each.failure().seconds(),
                        mavenOn(each.failure().id(), project)));
            }
        }
        return new WatchTiming(name, saves);
    }

    private static double mavenOn(String test, Path project) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of("mvn", "-B", "-o", "test", "-Dtest=" + TestMethod.classIn(test)));
        Settings.of(project).build().mavenArguments().stream()
                .filter(argument -> !argument.startsWith("-Dtest="))
                .forEach(command::add);
        TimedRun run = TimedRun.of(project, "one-class", command);
        if (run.code() == 0 || run.testSeconds() == 0) {
            throw new IllegalStateException("No test failed in Maven. See " + run.log() + ".");
        }
        return run.seconds();
    }

    private DescriptiveStatistics seconds(ToDoubleFunction<Save> of) {
        return new DescriptiveStatistics(saves.stream().mapToDouble(of).toArray());
    }

    private String cells() {
        DescriptiveStatistics watch = seconds(Save::watch);
        double maven = seconds(Save::maven).getPercentile(50);
        return Markdown.format(
                "%.2f s | %.2f–%.2f s | %.1f s | %.3f",
                watch.getPercentile(50), watch.getMin(), watch.getMax(), maven, watch.getPercentile(50) / maven);
    }

    static String table(List<WatchTiming> timings) {
        return Markdown.table(
                timings, WatchTiming::subject, "`watch`: median | Range | Maven: median | Ratio", WatchTiming::cells);
    }
}
