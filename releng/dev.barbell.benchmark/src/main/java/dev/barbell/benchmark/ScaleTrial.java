package dev.barbell.benchmark;

import com.google.gson.Gson;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.PathSummary;
import dev.barbell.core.store.Store;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/**
 * One generated project, recorded and analysed in a JVM of its own. That and each JVM that it starts have a heap of 4
 * GB.
 */
public record ScaleTrial(
        int classes,
        int tests,
        double callsInTest,
        Map<String, StageMeter.Cost> stages,
        Ordering ordering,
        double storedMegabytes,
        double cacheMegabytes) {
    private static final String RESULT = "scale.json";

    static ScaleTrial measure(Path folder, int classes) throws IOException, InterruptedException {
        new GeneratedProject(folder, classes).create();
        FileUtils.deleteDirectory(folder.resolve(Store.FOLDER).toFile());
        TimedRun.of(
                        folder,
                        "scale",
                        TimedRun.commandFor(ScaleTrial.class, "-Xss16m", "-XX:StartFlightRecording=filename=scale.jfr"),
                        Map.of("JAVA_TOOL_OPTIONS", "-Xmx4g"),
                        Duration.ofDays(1))
                .succeeded();
        return new Gson().fromJson(Files.readString(folder.resolve(RESULT)), ScaleTrial.class);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path root = Path.of("").toRealPath();
        StageMeter meter = new StageMeter();
        new ProjectSession(root)
                .tests(new QuietHost(new ProjectOptions().loader(root), meter))
                .record(false);
        RecordingAnalysis analysis =
                new ProjectSession(root).storedAnalysis(meter).orElseThrow();
        meter.stage("Paths", Progress.UNKNOWN);
        PathSummary.of(analysis.paths());
        meter.stage("Verdicts", Progress.UNKNOWN);
        analysis.verdicts();
        meter.stage("", Progress.UNKNOWN);
        Store store = new Store(root);
        long cache = FileUtils.sizeOf(store.cache().toFile());
        Files.writeString(
                root.resolve(RESULT),
                new Gson()
                        .toJson(new ScaleTrial(
                                analysis.recording().program().files().size(),
                                analysis.recording().tests().size(),
                                analysis.recording().tests().stream()
                                        .flatMap(test -> test.coverage().traces())
                                        .mapToInt(Trace::pairCount)
                                        .average()
                                        .orElseThrow(),
                                meter.costs(),
                                Ordering.of(new OrderingInputs(analysis.recording(), analysis.model())),
                                (FileUtils.sizeOf(root.resolve(Store.FOLDER).toFile()) - cache) / 1e6,
                                cache / 1e6)));
    }

    static String tables(ScaleTrial small, ScaleTrial large) {
        return Markdown.table(
                                List.copyOf(small.stages.keySet()),
                                stage -> stage,
                                "Small | Large | Ratio | Heap: small | Large | Ratio",
                                stage -> {
                                    StageMeter.Cost one = Objects.requireNonNull(small.stages.get(stage));
                                    StageMeter.Cost ten = Objects.requireNonNull(large.stages.get(stage));
                                    return Markdown.format(
                                            "%.1f s | %.1f s | %.1f | %.0f MB | %.0f MB | %.1f",
                                            one.seconds(),
                                            ten.seconds(),
                                            ten.seconds() / one.seconds(),
                                            one.megabytes(),
                                            ten.megabytes(),
                                            ten.megabytes() / one.megabytes());
                                })
                        .replaceFirst("Subject", "Stage")
                + Markdown.table(
                        List.of(small, large),
                        each -> Markdown.format("%,d classes", each.classes),
                        "Tests | Distinct calls in a test | Stored | Cache | Ordering: first | Best | Plain loop | On arrays",
                        each -> Markdown.format(
                                "%,d | %.0f | %.0f MB | %.0f MB | %.3f s | %.3f s | %.2f s | %.2f s",
                                each.tests,
                                each.callsInTest,
                                each.storedMegabytes,
                                each.cacheMegabytes,
                                each.ordering.firstSeconds(),
                                each.ordering.seconds(),
                                each.ordering.plainSeconds(),
                                each.ordering.onArraysSeconds()));
    }
}
