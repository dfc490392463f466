package dev.barbell.core.report;

import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.coverage.FileCoverage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A package, a file or a method, with its coverage.
 *
 * @param riskMissed the share of the project's risk that is in its missed lines and branches
 * @param file absent for a package
 * @param line its first line that is not fully covered, or else its first
 */
public record CoverageNode(
        String name,
        CoverageCounts counts,
        double riskMissed,
        @Nullable FileCoverage file,
        int line,
        List<CoverageNode> children) {
    public static final Comparator<CoverageNode> MOST_RISK_MISSED_FIRST = Comparator.comparingDouble(
                    CoverageNode::riskMissed)
            .thenComparingInt(node -> node.counts().missedLines())
            .thenComparingInt(node -> node.counts().unknownLines())
            .reversed()
            .thenComparing(CoverageNode::name);

    /** The packages of some of the project's files, or of parts of them. */
    public static List<CoverageNode> packagesOf(List<FileCoverage> files, LineCoverage project) {
        Map<String, Double> riskOfOne = riskOfALineOrBranch(project);
        return Multimaps.index(files, FileCoverage::packageName).asMap().entrySet().stream()
                .map(each -> joining(
                        each.getKey().isEmpty() ? "(default package)" : each.getKey(),
                        null,
                        each.getValue().stream().map(file -> ofFile(file, riskOfOne))))
                .sorted(MOST_RISK_MISSED_FIRST)
                .toList();
    }

    /** The level below these, in one order. */
    public static List<CoverageNode> childrenOf(List<CoverageNode> parents) {
        return parents.stream()
                .flatMap(parent -> parent.children.stream())
                .sorted(MOST_RISK_MISSED_FIRST)
                .toList();
    }

    public static CoverageCounts totalOf(List<CoverageNode> nodes) {
        return nodes.stream().map(CoverageNode::counts).reduce(CoverageCounts.NONE, CoverageCounts::plus);
    }

    /** By class. A class's share of all risk is spread evenly over its lines and branches. */
    private static Map<String, Double> riskOfALineOrBranch(LineCoverage project) {
        Map<String, Integer> sizes = new HashMap<>();
        project.files()
                .forEach(file -> file.lines()
                        .forEach(line -> sizes.merge(
                                line.className(), 1 + line.branches().size(), Integer::sum)));
        Map<String, Double> risks = project.analysis().riskByClass();
        double all = risks.values().stream().mapToDouble(Double::doubleValue).sum();
        return Maps.transformEntries(sizes, (name, size) -> all == 0 ? 0 : risks.getOrDefault(name, 0.0) / all / size);
    }

    private static CoverageNode ofFile(FileCoverage file, Map<String, Double> riskOfOne) {
        return joining(
                file.name(),
                file,
                Multimaps.index(file.lines(), CoverageNode::methodOf).asMap().entrySet().stream()
                        .map(method -> {
                            List<CoveredLine> lines = List.copyOf(method.getValue());
                            CoverageCounts counts = CoverageCounts.of(lines);
                            CoveredLine first = lines.stream()
                                    .filter(line -> line.state() != CoveredLine.State.COVERED)
                                    .findFirst()
                                    .orElse(lines.get(0));
                            return new CoverageNode(
                                    method.getKey(),
                                    counts,
                                    (counts.missedLines() + counts.missedBranches())
                                            * riskOfOne.getOrDefault(first.className(), 0.0),
                                    file,
                                    first.number(),
                                    List.of());
                        }));
    }

    private static String methodOf(CoveredLine line) {
        CoveredLine.Member member = line.member();
        return member == null ? "(edited code)" : member.name();
    }

    private static CoverageNode joining(String name, @Nullable FileCoverage file, Stream<CoverageNode> parts) {
        List<CoverageNode> children = parts.sorted(MOST_RISK_MISSED_FIRST).toList();
        return new CoverageNode(
                name,
                totalOf(children),
                children.stream().mapToDouble(CoverageNode::riskMissed).sum(),
                file,
                children.get(0).line(),
                children);
    }

    /** Throws for a package. */
    public FileCoverage inFile() {
        return Objects.requireNonNull(file);
    }
}
