package dev.barbell.benchmark;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.core.host.Progress;
import dev.barbell.model.coverage.CoveredLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.ILine;

/**
 * Barbell's line coverage beside JaCoCo's, from a run of each.
 *
 * @param both the lines that both count, without those that Barbell calls unknown
 * @param onlyBarbell those of them that only Barbell calls covered, as are {@code onlyJacoco} for JaCoCo
 * @param sameBranches how many of the lines with branches have as many, and as many covered, in both
 */
record CoverageAgreement(
        String subject,
        int barbellLines,
        int jacocoLines,
        int both,
        List<String> onlyBarbell,
        List<String> onlyJacoco,
        int withBranches,
        int sameBranches) {
    static CoverageAgreement of(String name, Path project, Path barbell) throws IOException, InterruptedException {
        TimedRun.of(project, "affected", List.of(barbell.toString(), "run", "--affected"))
                .succeeded();
        Map<String, CoveredLine> own = linesOf(new ProjectSession(project)
                .storedAnalysis(Progress.SILENT)
                .orElseThrow()
                .lineCoverage());
        Map<String, ILine> peers = JacocoRun.in(project).lines();
        List<String> onlyBarbell = new ArrayList<>();
        List<String> onlyJacoco = new ArrayList<>();
        int both = 0;
        int withBranches = 0;
        int sameBranches = 0;
        for (Map.Entry<String, CoveredLine> each : own.entrySet()) {
            CoveredLine line = each.getValue();
            ILine peer = peers.get(each.getKey());
            if (peer == null || line.state().isUnknown()) {
                continue;
            }
            both++;
            if (line.state().isCovered() != JacocoRun.isCovered(peer)) {
                (line.state().isCovered() ? onlyBarbell : onlyJacoco).add(each.getKey());
            }
            if (!line.branches().isEmpty() || peer.getBranchCounter().getTotalCount() > 0) {
                withBranches++;
                sameBranches +=
                        line.branches().size() == peer.getBranchCounter().getTotalCount()
                                        && line.coveredBranches()
                                                == peer.getBranchCounter().getCoveredCount()
                                ? 1
                                : 0;
            }
        }
        return new CoverageAgreement(
                name, own.size(), peers.size(), both, onlyBarbell, onlyJacoco, withBranches, sameBranches);
    }

    /** By the names that {@link JacocoRun} gives them. */
    static Map<String, CoveredLine> linesOf(LineCoverage coverage) {
        Map<String, CoveredLine> lines = new TreeMap<>();
        coverage.files()
                .forEach(file -> file.lines()
                        .forEach(line -> lines.put(
                                file.packageName().replace('.', '/') + "/" + file.name() + ":" + line.number(), line)));
        return lines;
    }

    static String table(List<CoverageAgreement> all) {
        return Markdown.table(
                all,
                CoverageAgreement::subject,
                "Lines: Barbell | JaCoCo | Both | Covered only in Barbell | Only in JaCoCo | Agreement | On branches",
                each -> Markdown.format(
                        "%,d | %,d | %,d | %d | %d | %.2f%% | %.1f%%",
                        each.barbellLines,
                        each.jacocoLines,
                        each.both,
                        each.onlyBarbell.size(),
                        each.onlyJacoco.size(),
                        100.0 * (each.both - each.onlyBarbell.size() - each.onlyJacoco.size()) / each.both,
                        100.0 * each.sameBranches / each.withBranches));
    }
}
