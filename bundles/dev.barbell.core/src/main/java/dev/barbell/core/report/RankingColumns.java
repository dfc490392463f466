package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of the ranking, and of the network that it comes from. */
public final class RankingColumns {
    public static final Column<RankedTest> TEST =
            name("Test", "The test method", 70, RankedTest::getId).field("id");

    public static final Column<RankedTest> RISK_SHARE =
            Column.share("Risk", "The share of the project's risk that it covers", RankedTest::getRiskShare);

    private static final Column<RankedTest> REASON = text("Reason", "Why it has this place", 90, RankedTest::getReason);

    public static final List<Column<RankedTest>> TESTS = List.of(
            count("Place", "Its place in the order", RankedTest::getPlace).field("place"),
            TEST,
            risk("Risk", "The sum over all the barbells that it covers", RankedTest::getRisk)
                    .field("risk")
                    .notIn(VIEW),
            risk(
                            "Risk added",
                            "The part of its risk that no earlier test covers, in ri-tcp within its pass",
                            RankedTest::getAdded)
                    .field("added")
                    .notIn(VIEW),
            RISK_SHARE,
            Column.share(
                    "Adds", "The share of the project's risk that it is the first to cover", RankedTest::getAddedShare),
            duration(RankedTest::getSeconds),
            outcome(RankedTest::getOutcome).notIn(VIEW),
            field("affected", RankedTest::isAffected).notIn(CSV),
            REASON.field("reason").notIn(VIEW),
            // A view has a pane for all of it.
            REASON.titled(REASON.title(), REASON.meaning()).wide(40),
            field("because", RankedTest::getBecause).notIn(CSV));

    public static final List<Column<Barbell>> BARBELLS = List.of(
            text("From", "The method that the flow leaves", 36, Barbell::getSourceMethod)
                    .shownAs(flow -> ShortNames.ofMethod(flow.getSourceMethod())),
            text("To", "The method that the flow reaches", 36, Barbell::getTargetMethod)
                    .shownAs(flow -> ShortNames.ofMethod(flow.getTargetMethod())),
            risk("Risk", "The sum of the three parts", Barbell::getRisk),
            risk(
                    "From class",
                    "The risk of the class that the flow leaves",
                    flow -> flow.getEdge().getFrom().getRisk()),
            risk(
                    "Edge",
                    "The risk of the edge between the classes",
                    flow -> flow.getEdge().getRisk()),
            risk(
                    "To class",
                    "The risk of the class that the flow reaches",
                    flow -> flow.getEdge().getTo().getRisk()));

    public static final List<Column<ClassNode>> CLASSES = withFactors(
            List.of(name("Class", "A class of the main code", 48, ClassNode::getName)
                    .field("name")),
            List.of(number(
                            "Betweenness",
                            "How many shortest paths between other classes pass through it",
                            ClassNode::getBetweenness,
                            value -> NumberFormats.fixed(value, 1))
                    .field("betweenness")));

    public static final List<Column<FlowEdge>> EDGES = withFactors(
            List.of(
                    name(
                                    "From",
                                    "The class that the flows leave",
                                    24,
                                    (FlowEdge edge) -> edge.getFrom().getName())
                            .field("from"),
                    name(
                                    "To",
                                    "The class that the flows reach",
                                    24,
                                    (FlowEdge edge) -> edge.getTo().getName())
                            .field("to")),
            List.of(count("Weight", "The parameters, results and fields that flow along it", FlowEdge::getWeight)
                    .field("weight")));

    private RankingColumns() {}

    /** A risk and its three factors, between other columns. */
    public static <T extends RiskBearer> List<Column<T>> withFactors(List<Column<T>> before, List<Column<T>> after) {
        List<Column<T>> factors = List.of(
                risk("Risk", "Execution × fault-proneness × consequence", T::getRisk)
                        .field("risk"),
                risk("Execution", "Its share of the visits of a walk over the network", T::getExecution)
                        .field("execution"),
                risk("Fault-proneness", "Its methods' share of all complexity", T::getFaultProneness)
                        .field("faultProneness"),
                risk("Consequence", "The share of all flow that its failure reaches", T::getConsequence)
                        .field("consequence"));
        return Stream.of(before, factors, after).flatMap(List::stream).toList();
    }

    public static <T> Column<T> risk(String title, String meaning, Function<T, @Nullable Number> value) {
        return number(title, meaning, value, NumberFormats::risk).wide(Math.max(9, title.length()));
    }

    public static <T> Column<T> duration(Function<T, @Nullable Number> seconds) {
        return number("Duration", "In its last run. Exported as seconds", seconds, NumberFormats::duration)
                .field("seconds");
    }

    public static <T> Column<T> outcome(Function<T, Outcome> outcome) {
        return text("Last outcome", "How it ended in its last run", 13, outcome.andThen(Outcome::label))
                .field("outcome");
    }

    /** Of the tests that run some code. */
    public static List<Column<CoveringTests.CoveringTest>> ofCoveringTests(TestIds ids) {
        return List.of(
                name(
                                "Test",
                                "The test method",
                                70,
                                (CoveringTests.CoveringTest each) ->
                                        ids.of(each.test().test()))
                        .field("id"),
                count("Times", "How often the code ran for it, set-up included", CoveringTests.CoveringTest::times)
                        .wide(12)
                        .field("times"),
                duration(each -> each.test().result().seconds()),
                outcome(each -> each.test().result().outcome()));
    }
}
