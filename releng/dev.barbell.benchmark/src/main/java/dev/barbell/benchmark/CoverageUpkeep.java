package dev.barbell.benchmark;

import com.google.common.collect.Maps;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.io.MapDiff;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.roaringbitmap.RoaringBitmap;

/** Coverage that {@code run --affected} keeps up along a repository's commits, beside fresh recordings and JaCoCo. */
record CoverageUpkeep(String subject, List<Step> steps) {
    /** A fresh recording takes long, and what an earlier commit has left wrong is still there. */
    private static final int COMMITS_TO_A_CHECK = 5;

    /**
     * @param barbell the seconds of {@code run --affected} and {@code coverage}
     * @param lines those that were compared, if any were
     * @param differing those in another state than in a fresh recording
     */
    record Step(double barbell, double jacoco, int lines, List<String> differing) {}

    static CoverageUpkeep of(String name, GitClone origin, int commits, Results results, Path barbell)
            throws IOException, InterruptedException {
        GitClone kept = GitClone.of(origin.folder(), results.home().resolve(name + "-kept"));
        GitClone fresh = GitClone.of(origin.folder(), results.home().resolve(name + "-fresh"));
        List<String> history = origin.lastCommits(commits + 1);
        results.of(name + "." + history.get(0) + ".upkeep", true, Double.class, () -> {
            kept.checkOut(history.get(0));
            fresh.checkOut(history.get(0));
            recordAfresh(kept.folder(), barbell);
            return JacocoRun.in(fresh.folder()).seconds();
        });
        List<Step> steps = new ArrayList<>();
        for (String commit : history.subList(1, history.size())) {
            boolean checks = (history.size() - 2 - steps.size()) % COMMITS_TO_A_CHECK == 0;
            results.of(name + "." + commit + ".upkeep", true, Step.class, () -> {
                        kept.checkOut(commit);
                        fresh.checkOut(commit);
                        return step(kept.folder(), fresh.folder(), barbell, checks);
                    })
                    .ifPresent(steps::add);
        }
        return new CoverageUpkeep(name, steps);
    }

    private static Step step(Path kept, Path fresh, Path barbell, boolean checks)
            throws IOException, InterruptedException {
        double jacoco = JacocoRun.in(fresh).seconds();
        double own = AffectedRun.in(kept, barbell).seconds()
                + TimedRun.of(
                                kept,
                                "coverage",
                                List.of(barbell.toString(), "coverage", "--jacoco", "target/coverage.xml"))
                        .succeeded()
                        .seconds();
        if (!checks) {
            return new Step(own, jacoco, 0, List.of());
        }
        RecordingAnalysis upkept = analysisOf(kept);
        RecordingAnalysis first = recordAfresh(fresh, barbell);
        List<String> differing = differing(upkept, first, test -> true);
        if (!differing.isEmpty()) {
            Map<TestKey, RoaringBitmap> once = countersByTest(first);
            Map<TestKey, RoaringBitmap> again = countersByTest(recordAfresh(fresh, barbell));
            differing = differing(upkept, first, test -> Objects.equals(once.get(test), again.get(test)));
        }
        return new Step(
                own, jacoco, CoverageAgreement.linesOf(first.lineCoverage()).size(), differing);
    }

    private static List<String> differing(RecordingAnalysis one, RecordingAnalysis other, Predicate<TestKey> tests)
            throws IOException {
        return List.copyOf(MapDiff.keys(statesOf(one, tests), statesOf(other, tests)));
    }

    private static Map<String, String> statesOf(RecordingAnalysis analysis, Predicate<TestKey> tests)
            throws IOException {
        return Maps.transformValues(
                CoverageAgreement.linesOf(analysis.lineCoverage(tests)),
                line -> line.state() + " " + line.coveredBranches());
    }

    private static Map<TestKey, RoaringBitmap> countersByTest(RecordingAnalysis analysis) {
        return analysis.recording().tests().stream()
                .collect(Collectors.toMap(
                        test -> test.test().key(),
                        test -> RoaringBitmap.or(
                                test.coverage().traces().map(Trace::moved).iterator())));
    }

    private static RecordingAnalysis recordAfresh(Path project, Path barbell) throws IOException, InterruptedException {
        FileUtils.deleteDirectory(project.resolve(ProjectSession.DATA_FOLDER).toFile());
        TimedRun.of(project, "record", List.of(barbell.toString(), "record")).succeeded();
        return analysisOf(project);
    }

    private static RecordingAnalysis analysisOf(Path project) throws IOException {
        return new ProjectSession(project).storedAnalysis(Progress.SILENT).orElseThrow();
    }

    private double sum(ToDoubleFunction<Step> figure) {
        return steps.stream().mapToDouble(figure).sum();
    }

    static String table(List<CoverageUpkeep> all) {
        return Markdown.table(
                all,
                CoverageUpkeep::subject,
                "Commits | Lines compared | Differing | Equal | Barbell | `mvn test` with JaCoCo | Ratio",
                each -> Markdown.format(
                        "%d | %,.0f | %.0f | %.2f%% | %.0f s | %.0f s | %.2f",
                        each.steps.size(),
                        each.sum(Step::lines),
                        each.sum(step -> step.differing().size()),
                        100 - 100 * each.sum(step -> step.differing().size()) / each.sum(Step::lines),
                        each.sum(Step::barbell),
                        each.sum(Step::jacoco),
                        each.sum(Step::barbell) / each.sum(Step::jacoco)));
    }
}
