package dev.barbell.core.report;

import com.google.common.collect.Lists;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.RecordingStatus;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The few things in a project that are most worth doing. Each kind of finding has its turn before any has another. */
record NextSteps(RecordingAnalysis analysis, CoverageSummary coverage, List<CoverageNode> files) {
    private static final int STEPS = 5;
    private static final double LEAST_SECONDS_SAVED = 1;

    /** {@code section} is the id of the part of the report that says more. */
    record Step(String text, String section) {}

    List<Step> mostWorthDoing() {
        List<Iterator<Step>> kinds = Stream.of(
                        failures(), dueTests(), missedCode(), survivors(), flakyTests(), newBranches(), duplicates())
                .map(steps -> steps.limit(STEPS).iterator())
                .toList();
        List<Step> steps = new ArrayList<>();
        for (int turn = 0; turn < STEPS; turn++) {
            kinds.stream().filter(Iterator::hasNext).map(Iterator::next).forEach(steps::add);
        }
        return steps.stream().limit(STEPS).toList();
    }

    private Stream<Step> failures() {
        TestIds ids = analysis.recording().ids();
        List<TestResult> failed = Lists.transform(analysis.failures().tests(), RecordedTest::result);
        return failed.stream()
                .limit(1)
                .map(first -> new Step(
                        "Fix " + firstOf(ids.of(first.test()), failed.size()) + ": " + first.failure()
                                + ". 'barbell why' finds the cause.",
                        "ranking"));
    }

    private static String firstOf(String id, int count) {
        return ShortNames.withoutPackages(id)
                + (count == 1 ? "" : " and " + NumberFormats.count(count - 1, "more test"));
    }

    private Stream<Step> dueTests() {
        return coverage.isWaitingForTests()
                ? Stream.of(new Step(coverage.notes().get(0), "coverage"))
                : Stream.empty();
    }

    private Stream<Step> missedCode() {
        return CoverageNode.childrenOf(files).stream()
                .filter(method -> method.counts().missedLines() > 0)
                .map(method -> new Step(
                        "Test " + method.name() + " (" + method.inFile().name() + ":" + method.line()
                                + "). No test runs "
                                + (method.counts().coveredLines() == 0
                                        ? "it."
                                        : NumberFormats.count(method.counts().missedLines(), "line") + " of it."),
                        "coverage"));
    }

    private Stream<Step> survivors() {
        return new MutantTables(analysis, name -> true)
                .survivors().stream()
                        .map(mutant -> new Step(
                                "Add an assertion on " + mutant.where() + ". No test notices this fault: "
                                        + mutant.change() + ".",
                                "mutants"));
    }

    private Stream<Step> flakyTests() {
        List<String> flaky = RecordingStatus.of(analysis.recording()).flaky();
        return flaky.stream()
                .limit(1)
                .map(first ->
                        new Step("Steady " + firstOf(first, flaky.size()) + ", which failed by chance.", "ranking"));
    }

    private Stream<Step> newBranches() {
        return PathSummary.leadingIn(analysis.paths()).stream()
                .filter(piece -> piece.getKind() == PieceKind.NEW_BRANCH && piece.getNearestTest() != null)
                .map(piece -> new Step(
                        "Test " + piece.getRegion() + " where " + piece.getDistinction() + ". Start from "
                                + ShortNames.withoutPackages(
                                        piece.getNearestTest().getId()) + ".",
                        "paths"));
    }

    private Stream<Step> duplicates() {
        List<RedundancyVerdict> safe = new VerdictSummary(analysis).safeToRemove();
        return safe.stream()
                .limit(VerdictSummary.secondsOf(safe) < LEAST_SECONDS_SAVED ? 0 : 1)
                .map(first -> new Step(
                        "Remove " + firstOf(first.getTest().getId(), safe.size())
                                + ", which other tests repeat. That saves "
                                + NumberFormats.duration(VerdictSummary.secondsOf(safe)) + ".",
                        "redundant"));
    }
}
