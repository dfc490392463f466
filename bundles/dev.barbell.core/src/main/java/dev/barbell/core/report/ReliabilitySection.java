package dev.barbell.core.report;

import dev.barbell.core.report.Html.Column;
import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.core.report.diagram.CriticalPathDiagram;
import dev.barbell.core.report.diagram.Layout;
import dev.barbell.core.report.diagram.Layouter;
import dev.barbell.core.report.diagram.Look;
import dev.barbell.core.report.diagram.Svg;
import dev.barbell.model.program.Names;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.text.Figures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The report's section on the code that most needs guarding. */
final class ReliabilitySection {
    private ReliabilitySection() {}

    static void write(@Nullable ReliabilityTables tables, Html html) {
        if (tables == null) {
            html.paragraph("The recorded code has no priorities yet. 'barbell reliability' works them out.");
            return;
        }
        List<Column<MethodPriority>> ofMethods = List.of(
                new Column<>("Priority", true, method -> Figures.risk(method.priority())),
                new Column<>("Calls", true, method -> Figures.plain((double) method.calls())),
                new Column<>(
                        "Logical lines",
                        true,
                        method -> Integer.toString(method.metrics().logicalLines())),
                new Column<>(
                        "Bytes",
                        true,
                        method -> Integer.toString(method.metrics().bytecodeSize())),
                new Column<>("Propagation", true, method -> Integer.toString(method.propagation())),
                new Column<>(
                        "McCabe",
                        true,
                        method -> Integer.toString(method.metrics().mcCabe())),
                new Column<>("Path", false, method -> tables.isOnPath(method) ? "yes" : ""),
                new Column<>("Method", false, method -> Names.withoutPackages(method.key())));
        List<Column<VariableRow>> ofVariables = List.of(
                new Column<>("P(fault)", true, row -> Figures.tiny(row.onPath().faultProbability())),
                new Column<>(
                        "Predicted importance",
                        true,
                        row -> Figures.tiny(row.predicted().relativeImportance())),
                new Column<>(
                        "Measured importance", true, row -> row.say(each -> Figures.tiny(each.relativeImportance()))),
                new Column<>("Failure rate", true, row -> row.say(Importance::rateInWords)),
                new Column<>("σ", true, row -> row.say(each -> Integer.toString(each.spatial()))),
                new Column<>("τ", true, row -> row.say(each -> Integer.toString(each.temporal()))),
                new Column<>("Variable", false, VariableRow::label));
        List<Column<TrialRow>> ofGaps = List.of(
                new Column<>("Trial", false, TrialRow::id),
                new Column<>("Variable", false, TrialRow::name),
                new Column<>("At", false, TrialRow::where),
                new Column<>("Fault", false, TrialRow::fault),
                new Column<>("Test that passed", false, trial -> Names.withoutPackages(trial.test())));
        CriticalPathDiagram graph = CriticalPathDiagram.of(tables.path(), tables.methods(), CriticalPathDiagram.FEW);
        html.paragraph("Methods by priority:")
                .table(tables.methods(), ofMethods, "barbell reliability --format csv")
                .paragraph(tables.pathSentence() + " " + graph.caption())
                .markup("<figure class='whole'>"
                        + Svg.of(Layouter.layOut(graph.diagram(), Layout.TextSize.SVG), Look.PLAIN, Layout.TextSize.SVG)
                        + "</figure>\n")
                .paragraph("Its variables by relative importance. " + tables.campaignSentence() + " "
                        + tables.forecast().sentence())
                .table(tables.variables(), ofVariables, "barbell reliability --table variables --format csv")
                .notes(tables.notes());
        List<TrialRow> unnoticed = tables.unnoticed();
        if (!unnoticed.isEmpty()) {
            html.paragraph("These faults changed the flow while their test passed:")
                    .table(unnoticed, ofGaps, "barbell inject --list");
        }
    }
}
