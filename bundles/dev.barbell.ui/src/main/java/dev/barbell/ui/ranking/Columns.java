package dev.barbell.ui.ranking;

import static dev.barbell.ui.widgets.Column.ofCount;
import static dev.barbell.ui.widgets.Column.ofNumber;
import static dev.barbell.ui.widgets.Column.ofText;

import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import dev.barbell.ui.widgets.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The columns of the view's tables. */
final class Columns {
    private Columns() {}

    static List<Column<RankedTest>> ofTests() {
        return List.of(
                ofCount("Place", "Its place in the order", 5, RankedTest::getPlace),
                name("Test", "The test method", 70, RankedTest::getId),
                risk("Risk", "The sum over all the barbells that it covers", RankedTest::getRisk),
                risk(
                        "Risk added",
                        "The part of its risk that no earlier test covers, in ri-tcp within its pass",
                        RankedTest::getAdded),
                ofNumber(
                        "Duration",
                        "In its last run. Exported as seconds",
                        8,
                        RankedTest::getSeconds,
                        Figures::duration),
                ofText("Last outcome", "How it ended in its last run", 13, RankedTest::getOutcome, Function.identity()),
                ofText("Reason", "Why it has this place", 90, RankedTest::getReason, Function.identity()));
    }

    static List<Column<Barbell>> ofBarbells() {
        return List.of(
                ofText("From", "The method that the flow leaves", 36, Barbell::getSourceMethod, Names::ofMethod),
                ofText("To", "The method that the flow reaches", 36, Barbell::getTargetMethod, Names::ofMethod),
                risk("Risk", "The sum of the three parts", Barbell::getRisk),
                risk(
                        "From class",
                        "The risk of the class that the flow leaves",
                        barbell -> barbell.getEdge().getFrom().getRisk()),
                risk(
                        "Edge",
                        "The risk of the edge between the classes",
                        barbell -> barbell.getEdge().getRisk()),
                risk(
                        "To class",
                        "The risk of the class that the flow reaches",
                        barbell -> barbell.getEdge().getTo().getRisk()));
    }

    static List<Column<ClassNode>> ofClasses() {
        return withFactors(
                List.of(name("Class", "A class of the main code", 48, ClassNode::getName)),
                ofNumber(
                        "Betweenness",
                        "How many shortest paths between other classes pass through it",
                        12,
                        ClassNode::getBetweenness,
                        value -> String.format(Locale.ROOT, "%.1f", value)));
    }

    static List<Column<FlowEdge>> ofEdges() {
        return withFactors(
                List.of(
                        name(
                                "From",
                                "The class that the flows leave",
                                24,
                                edge -> edge.getFrom().getName()),
                        name(
                                "To",
                                "The class that the flows reach",
                                24,
                                edge -> edge.getTo().getName())),
                ofCount("Weight", "The parameters, results and fields that flow along it", 7, FlowEdge::getWeight));
    }

    private static <T extends RiskBearer> List<Column<T>> withFactors(List<Column<T>> names, Column<T> last) {
        List<Column<T>> columns = new ArrayList<>(names);
        columns.add(risk("Risk", "Execution × fault-proneness × consequence", RiskBearer::getRisk));
        columns.add(risk("Execution", "Its share of the visits of a walk over the network", RiskBearer::getExecution));
        columns.add(risk("Fault-proneness", "Its methods' share of all complexity", RiskBearer::getFaultProneness));
        columns.add(risk("Consequence", "The share of all flow that its failure reaches", RiskBearer::getConsequence));
        columns.add(last);
        return columns;
    }

    private static <T> Column<T> name(String title, String meaning, int width, Function<T, String> name) {
        return ofText(title, meaning, width, name, Names::withoutPackages);
    }

    private static <T> Column<T> risk(String title, String meaning, ToDoubleFunction<T> value) {
        return ofNumber(title, meaning, Math.max(9, title.length()), value, Figures::risk);
    }
}
