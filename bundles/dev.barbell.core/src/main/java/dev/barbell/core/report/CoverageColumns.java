package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.JSON;
import static dev.barbell.core.report.Column.Output.REPORT;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.text;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.coverage.CoveredLine.State;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The columns of {@link CoverageNode}s. The view has all levels, and the other outputs only files. */
public final class CoverageColumns {
    private static final int LONGEST_RANGES = 80;

    public static final List<Column<CoverageNode>> ALL = List.of(
            text("Code", "Those with most risk in their missed code first", 50, CoverageNode::name)
                    .notIn(TERMINAL),
            Column.text("File", "", 50, (CoverageNode node) -> node.inFile().path())
                    .shownAs(CoverageNode::name)
                    .field("file")
                    .notIn(VIEW, REPORT),
            share(
                    "Lines",
                    "The share of its lines that a test runs",
                    CoverageCounts::coveredLines,
                    CoverageCounts::lines),
            share(
                    "Branches",
                    "The share of its conditions' outcomes and its cases that a test takes",
                    CoverageCounts::coveredBranches,
                    CoverageCounts::branches),
            count(
                    "Missed lines",
                    "Those that no test runs",
                    node -> node.counts().missedLines()),
            count(
                            "Missed branches",
                            "Those that no test takes",
                            (CoverageNode node) -> node.counts().missedBranches())
                    .notIn(TERMINAL),
            count(
                            "Unknown",
                            "The lines whose tests are due, or that ran without full probes",
                            (CoverageNode node) -> node.counts().unknownLines())
                    .field("unknownLines"),
            Column.share(
                    "Risk missed",
                    "The share of the project's risk that is in its missed lines and branches",
                    CoverageNode::riskMissed),
            text(
                            "Not covered",
                            "The lines that no test runs",
                            60,
                            (CoverageNode node) ->
                                    Ascii.truncate(node.inFile().rangesOf(State.MISSED::equals), LONGEST_RANGES, "…"))
                    .notIn(VIEW),
            field("lines", node -> node.counts().lines()),
            field("coveredLines", node -> node.counts().coveredLines()),
            field("branches", node -> node.counts().branches()),
            field("coveredBranches", node -> node.counts().coveredBranches()),
            field("riskMissed", CoverageNode::riskMissed),
            field("uncovered", (CoverageNode node) -> node.inFile().numbersOf(State.MISSED::equals))
                    .notIn(CSV),
            field(
                            "uncovered",
                            (CoverageNode node) ->
                                    Joiner.on(' ').join(node.inFile().numbersOf(State.MISSED::equals)))
                    .notIn(JSON),
            field("partlyCovered", (CoverageNode node) -> node.inFile().numbersOf(State.PARTLY::equals))
                    .notIn(CSV),
            field("unknown", (CoverageNode node) -> node.inFile().numbersOf(State::isUnknown))
                    .notIn(CSV));

    private CoverageColumns() {}

    private static Column<CoverageNode> share(
            String title, String meaning, ToIntFunction<CoverageCounts> part, ToIntFunction<CoverageCounts> whole) {
        return new Column<>(
                "",
                title,
                meaning,
                10,
                Column.Kind.SHARE,
                node -> whole.applyAsInt(node.counts()) == 0
                        ? null
                        : (double) part.applyAsInt(node.counts()) / whole.applyAsInt(node.counts()),
                node -> CoverageCounts.percent(part.applyAsInt(node.counts()), whole.applyAsInt(node.counts())),
                Set.of(TERMINAL, REPORT, VIEW));
    }
}
