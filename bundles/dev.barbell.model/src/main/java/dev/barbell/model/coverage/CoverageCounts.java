package dev.barbell.model.coverage;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** The totals of some lines. Unknown lines are among {@code lines}, and so are their branches among the others. */
public record CoverageCounts(
        int lines, int coveredLines, int unknownLines, int branches, int coveredBranches, int unknownBranches) {
    public static final CoverageCounts NONE = new CoverageCounts(0, 0, 0, 0, 0, 0);

    public static CoverageCounts of(List<CoveredLine> lines) {
        return lines.stream().map(CoverageCounts::of).reduce(NONE, CoverageCounts::plus);
    }

    private static CoverageCounts of(CoveredLine line) {
        int branches = line.branches().size();
        return line.state().isUnknown()
                ? new CoverageCounts(1, 0, 1, branches, 0, branches)
                : new CoverageCounts(1, line.state().isCovered() ? 1 : 0, 0, branches, line.coveredBranches(), 0);
    }

    public CoverageCounts plus(CoverageCounts other) {
        return new CoverageCounts(
                lines + other.lines,
                coveredLines + other.coveredLines,
                unknownLines + other.unknownLines,
                branches + other.branches,
                coveredBranches + other.coveredBranches,
                unknownBranches + other.unknownBranches);
    }

    public int missedLines() {
        return lines - coveredLines - unknownLines;
    }

    public int missedBranches() {
        return branches - coveredBranches - unknownBranches;
    }

    /** Rounded down, so that only all is 100%. */
    public static String percent(int part, int whole) {
        return whole == 0
                ? "–"
                : BigDecimal.valueOf(1000L * part / whole, 1)
                                .stripTrailingZeros()
                                .toPlainString() + "%";
    }

    /** As in "3 of 4 lines (75%) and 1 of 2 branches (50%)". */
    public String inWords() {
        return share(coveredLines, lines, lines == 1 ? "line" : "lines")
                + (branches == 0
                        ? ""
                        : " and " + share(coveredBranches, branches, branches == 1 ? "branch" : "branches"));
    }

    private static String share(int part, int whole, String noun) {
        return String.format(Locale.ROOT, "%,d of %,d %s (%s)", part, whole, noun, percent(part, whole));
    }
}
