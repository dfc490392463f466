package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.RiskAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.report.EventColumns;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.order.RiskSpread;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.List;
import java.util.Map;

/** An order made ready to show, off the UI thread. */
record RankingInput(
        TestOrder order,
        String summary,
        List<ClassNode> classes,
        List<FlowEdge> edges,
        RiskSpread spread,
        List<EventColumns.MissingOrder> missing) {
    static RankingInput of(WorkspaceBuild build, TestOrder order, Map<String, Double> risks) {
        Analysis analysis = order.model();
        return new RankingInput(
                order,
                build.name() + ": " + order.summary("this"),
                RiskAnalysis.riskiestFirst(analysis.getClasses()),
                RiskAnalysis.riskiestFirst(analysis.getEdges()),
                RiskSpread.of(order.tests(), SpreadChart.BINS),
                WeightTabs.gapsOf(order, risks));
    }
}
