package dev.barbell.ui.ranking;

import dev.barbell.core.Order;
import dev.barbell.core.Ranking;
import dev.barbell.core.export.RankingTable;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.order.RiskSpread;
import java.util.List;
import org.eclipse.jdt.core.IJavaProject;

/** An order made ready to show, off the UI thread. */
record Shown(
        Order order,
        String summary,
        List<ClassNode> classes,
        List<FlowEdge> edges,
        RiskSpread spread,
        List<WeightTabs.Gap> missing) {
    static Shown of(IJavaProject project, Order order) {
        Analysis analysis = order.ranking().analysis();
        return new Shown(
                order,
                project.getElementName() + ": " + RankingTable.summary(order),
                Ranking.riskiestFirst(analysis.getClasses()),
                Ranking.riskiestFirst(analysis.getEdges()),
                RiskSpread.of(order.tests(), SpreadChart.BINS),
                WeightTabs.gapsOf(order));
    }

    Analysis analysis() {
        return order.ranking().analysis();
    }
}
