package dev.barbell.benchmark;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jacoco.core.analysis.ILine;

/**
 * What JaCoCo sees {@code mvn test} cover, and {@code barbell run --skip-redundant} not.
 *
 * @param lines those covered by the whole suite, as are the branches
 * @param places the lines that lose anything
 */
record CoverageLoss(String subject, int lines, int branches, int lostLines, int lostBranches, List<String> places) {
    static CoverageLoss between(String subject, Path classes, Path wholeSuite, Path withoutRedundant)
            throws IOException {
        Map<String, ILine> whole = coveredLines(classes, wholeSuite);
        Map<String, ILine> rest = coveredLines(classes, withoutRedundant);
        List<String> places = new ArrayList<>();
        int lostBranches = 0;
        for (Map.Entry<String, ILine> line : whole.entrySet()) {
            ILine now = rest.get(line.getKey());
            int lost = Math.max(0, branchesOf(line.getValue()) - (now == null ? 0 : branchesOf(now)));
            lostBranches += lost;
            if (now == null || lost > 0) {
                places.add(line.getKey());
            }
        }
        return new CoverageLoss(
                subject,
                whole.size(),
                whole.values().stream().mapToInt(CoverageLoss::branchesOf).sum(),
                (int) whole.keySet().stream()
                        .filter(line -> !rest.containsKey(line))
                        .count(),
                lostBranches,
                places);
    }

    private static int branchesOf(ILine line) {
        return line.getBranchCounter().getCoveredCount();
    }

    private static Map<String, ILine> coveredLines(Path classes, Path execution) throws IOException {
        return Maps.filterValues(JacocoRun.linesOf(List.of(classes), execution), JacocoRun::isCovered);
    }
}
