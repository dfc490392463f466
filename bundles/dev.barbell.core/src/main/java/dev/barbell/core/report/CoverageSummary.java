package dev.barbell.core.report;

import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.project.Settings;
import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.coverage.CoveredLine.State;
import dev.barbell.model.coverage.FileCoverage;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The coverage of all code or of its changed lines, in sentences.
 *
 * @param since what the lines differ from, as in {@code since main}; empty for all code
 */
public record CoverageSummary(LineCoverage lineCoverage, List<FileCoverage> files, String since) {
    private static final String MORE = ", so more may be covered. Run the affected tests (run --affected).";

    public static CoverageSummary ofAll(LineCoverage lineCoverage) {
        return new CoverageSummary(lineCoverage, lineCoverage.files(), "");
    }

    public CoverageCounts counts() {
        return files.stream().map(FileCoverage::counts).reduce(CoverageCounts.NONE, CoverageCounts::plus);
    }

    public List<CoverageNode> packages() {
        return CoverageNode.packagesOf(files, lineCoverage);
    }

    public String sentence() {
        CoverageCounts counts = counts();
        if (counts.lines() == 0) {
            return since.isEmpty()
                    ? "The recording has no line of main code to cover."
                    : "No line of main code has changed " + since + ".";
        }
        return (since.isEmpty() ? "Tests cover " : "Of the code changed " + since + ", tests cover ") + counts.inWords()
                + "."
                + (counts.unknownLines() == 0
                        ? ""
                        : " Unknown: " + NumberFormats.count(counts.unknownLines(), "line") + ".");
    }

    /** Whether a run would tell more of some line. */
    public boolean isWaitingForTests() {
        return filesWith(State.DUE).findAny().isPresent() || lineCoverage.mayLackTests() || lineCoverage.mayLackCode();
    }

    private Stream<FileCoverage> filesWith(State state) {
        return files.stream().filter(file -> !file.numbersOf(state::equals).isEmpty());
    }

    /** What is unknown, and how to find it out. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int due = lineCoverage.hits().due().getCardinality();
        if (!lineCoverage.hits().hasAllTests()) {
            notes.add(
                    "The recording was stopped early, so the code that no recorded test runs is unknown. Resume it (record --resume).");
        } else if (due > 0) {
            notes.add(NumberFormats.count(due, "test method") + (due == 1 ? " is" : " are") + " due" + MORE);
        } else if (!lineCoverage.hasRunOnTodaysFiles()) {
            notes.add("Files have changed since the last run" + MORE);
        } else if (lineCoverage.mayLackTests()) {
            notes.add("The last run may have left out new tests" + MORE);
        } else if (isWaitingForTests()) {
            notes.add("Some tests last ran on an earlier version of a method, whose counts do not carry over. "
                    + RecordingAnalysis.HOW_TO_REFRESH);
        }
        List<FileCoverage> unprobed = filesWith(State.UNPROBED).toList();
        if (!unprobed.isEmpty()) {
            notes.add("Code in " + unprobed.get(0).path()
                    + (unprobed.size() == 1 ? "" : " and " + NumberFormats.count(unprobed.size() - 1, "more file"))
                    + " ran without full probes, so its coverage is unknown. exclude-code in " + Settings.FILE
                    + " leaves a file out.");
        }
        return notes;
    }
}
