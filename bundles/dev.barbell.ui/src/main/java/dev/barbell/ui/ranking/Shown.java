package dev.barbell.ui.ranking;

import dev.barbell.core.Ranking;
import dev.barbell.core.export.RankingTable;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.order.RiskSpread;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.core.IJavaProject;

/** A ranking made ready to show, off the UI thread. */
record Shown(
        IJavaProject project,
        Ranking ranking,
        String summary,
        List<ClassNode> classes,
        List<FlowEdge> edges,
        RiskSpread spread) {
    static Shown of(IJavaProject project, Ranking ranking) {
        Analysis analysis = ranking.analysis();
        return new Shown(
                project,
                ranking,
                project.getElementName() + ": " + RankingTable.summary(analysis),
                riskiestFirst(analysis.getClasses()),
                riskiestFirst(analysis.getEdges()),
                RiskSpread.of(analysis.getTests(), SpreadChart.BINS));
    }

    private static <T extends RiskBearer> List<T> riskiestFirst(List<T> all) {
        return all.stream()
                .sorted(Comparator.comparingDouble(RiskBearer::getRisk).reversed())
                .toList();
    }
}
