package dev.barbell.benchmark;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * A project's own test step, a first {@code record} and an ordered {@code run}, each from clean and one after another.
 *
 * @param tests how many test cases the build's reports have, and {@code recorded} how many Barbell counts
 * @param differences the test methods that end otherwise in {@code record} or {@code run} than in those reports
 * @param failFast the seconds of {@code run --fail-fast} after each of some real faults, if the project has such
 * @param route the line in which {@code run} says what has run the tests
 */
record BuildComparison(
        String name,
        double build,
        double record,
        double run,
        int tests,
        int recorded,
        int gaps,
        List<String> differences,
        String route,
        List<Double> failFast) {

    BuildComparison withFailFast(Collection<Double> seconds) {
        return new BuildComparison(
                name, build, record, run, tests, recorded, gaps, differences, route, List.copyOf(seconds));
    }

    /** The build gets the arguments and modules of the project's {@code barbell.conf}. */
    static BuildComparison measure(String name, Path folder, Path barbell) throws IOException, InterruptedException {
        Settings.BuildSettings settings = Settings.of(folder).build();
        // This also fetches the plug-ins and makes Barbell's archive of classes, which is not to be timed.
        step(folder, "prepare", List.of(barbell.toString(), "run", "--shard", "1000/1000", "--no-record"), settings);
        TimedRun build = step(folder, "build", buildCommand(folder, settings, "test"), settings);
        List<File> reports = FullBuild.reportsIn(folder);
        Outcomes expected = Outcomes.ofReports(reports);
        int tests = Outcomes.casesIn(reports);
        FileUtils.deleteDirectory(folder.resolve(".barbell").toFile());
        TimedRun record = step(folder, "record", List.of(barbell.toString(), "record", "--format", "json"), settings)
                .succeeded();
        JsonObject recorded = JsonParser.parseString(record.json()).getAsJsonObject();
        String ranking = TimedRun.of(folder, "rank", List.of(barbell.toString(), "rank", "--format", "json"))
                .succeeded()
                .json();
        TimedRun run = step(folder, "run", List.of(barbell.toString(), "run", "--format", "json"), settings);
        return new BuildComparison(
                name,
                build.seconds(),
                record.seconds(),
                run.seconds(),
                tests,
                recorded.get("tests").getAsInt(),
                recorded.getAsJsonArray("uninstrumented").size()
                        + recorded.getAsJsonArray("unresolved").size(),
                Stream.of(
                                Outcomes.ofRanking(ranking).differencesFrom(expected).stream()
                                        .map(words -> "record: " + words),
                                Outcomes.ofRanking(run.json()).differencesFrom(expected).stream()
                                        .map(words -> "run: " + words),
                                Stream.of("run's exit code is " + run.code())
                                        .filter(any -> run.code() != Math.min(1, build.code())))
                        .flatMap(words -> words)
                        .toList(),
                JsonParser.parseString(run.json())
                        .getAsJsonObject()
                        .getAsJsonArray("notes")
                        .get(0)
                        .getAsString(),
                List.of());
    }

    private static TimedRun step(Path folder, String name, List<String> command, Settings.BuildSettings settings)
            throws IOException, InterruptedException {
        TimedRun.of(folder, "clean", buildCommand(folder, settings, "clean")).succeeded();
        return TimedRun.of(folder, name, command);
    }

    static List<String> buildCommand(Path folder, Settings.BuildSettings settings, String goal) {
        List<String> arguments = new ArrayList<>();
        boolean maven = Files.exists(folder.resolve("pom.xml"))
                && settings.gradleArguments().isEmpty();
        if (maven) {
            arguments.addAll(List.of(BuildTool.MAVEN.programIn(folder), "-B", goal));
            arguments.addAll(settings.mavenArguments());
            arguments.addAll(
                    settings.modules().isEmpty() ? List.of() : List.of("-pl", String.join(",", settings.modules())));
        } else {
            arguments.addAll(List.of("gradle", "--no-build-cache", goal));
            arguments.addAll(settings.gradleArguments());
        }
        return arguments;
    }

    static String tables(List<BuildComparison> all) {
        return Markdown.table(
                        all,
                        BuildComparison::name,
                        "Tests in the build | In `record` | Other outcomes | Without full probes | Build | First `record` | Ratio | `run` | Ratio | Replayed",
                        each -> Markdown.format(
                                "%,d | %,d | %d | %d | %.1f s | %.1f s | %.2f | %.1f s | %.2f | %s",
                                each.tests,
                                each.recorded,
                                each.differences.size(),
                                each.gaps,
                                each.build,
                                each.record,
                                each.record / each.build,
                                each.run,
                                each.run / each.build,
                                each.route.startsWith("Barbell") ? "yes" : "no"))
                + Markdown.table(
                        all.stream().filter(each -> !each.failFast.isEmpty()).toList(),
                        BuildComparison::name,
                        "`run --fail-fast`: median | Range | Ratio to the build",
                        BuildComparison::failFastCells)
                + Markdown.format(
                        "Median ratios: %.2f for `record`, %.2f for `run`.%n",
                        median(all, each -> each.record / each.build), median(all, each -> each.run / each.build))
                + all.stream()
                        .flatMap(each -> each.differences.stream().map(words -> "\n- " + each.name + ", " + words))
                        .collect(Collectors.joining());
    }

    private String failFastCells() {
        double median = new Median()
                .evaluate(failFast.stream().mapToDouble(Double::doubleValue).toArray());
        return Markdown.format(
                "%.1f s | %.1f–%.1f s | %.2f",
                median, Collections.min(failFast), Collections.max(failFast), median / build);
    }

    private static double median(List<BuildComparison> all, ToDoubleFunction<BuildComparison> ratio) {
        return new Median().evaluate(all.stream().mapToDouble(ratio).toArray());
    }
}
