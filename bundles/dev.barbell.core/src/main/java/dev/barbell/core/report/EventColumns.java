package dev.barbell.core.report;

import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import dev.barbell.model.events.CallOrders;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.text.NumberFormats;
import java.util.List;

/** The columns of what {@code mfwa} weighs: a test's factors and its events. */
public final class EventColumns {
    public static final List<Column<EventWeights.Step>> EVENTS = List.of(
            count("Invocation", "Of the test, from 1", EventWeights.Step::invocation)
                    .field("invocation"),
            text("Event", "A call that the test makes into the project", 40, EventWeights.Step::event)
                    .field("event"),
            number(
                            "State",
                            "Of the receiver after it, numbered within the test",
                            EventWeights.Step::state,
                            state -> state == 0 ? "" : NumberFormats.plain(state))
                    .field("state"),
            text("That state is", "Whether the test has been in it before", 45, EventWeights.Step::remark),
            field("repeated", EventWeights.Step::repeated),
            field("shared", EventWeights.Step::shared));

    public static final List<Column<FactorShare>> FACTORS = List.of(
            text("Factor", "Of the selected test", 20, FactorShare::factor).field("factor"),
            number("Value", "Before scaling", FactorShare::value, NumberFormats::plain)
                    .field("value"),
            number("Scaled", "From 0 to 10, by the suite's largest value", FactorShare::scaled, NumberFormats::plain)
                    .field("scaled"),
            number("Share", "Of the test's weight", FactorShare::share, NumberFormats::percent)
                    .field("share"));

    public static final List<Column<MissingOrder>> MISSING = List.of(
            name(
                            "Class",
                            "The riskiest first",
                            24,
                            (MissingOrder each) -> each.type().className())
                    .field("class"),
            field("risk", each -> each.type().risk()),
            text("Missing", "In all the tests", 60, each -> each.missing().inWords()),
            field("calls", each -> String.join(" ", each.missing().calls())),
            text(
                            "Field",
                            "The first call writes it, and the second reads it",
                            18,
                            (MissingOrder each) -> each.missing().field())
                    .field("field"),
            number(
                    "Made",
                    "The share of the class's pairs that tests make",
                    each -> (double) each.type().made() / each.type().possible(),
                    NumberFormats::percent));

    /** A factor's part in a test's weight. */
    public record FactorShare(String factor, double value, double scaled, double share) {
        public static ResultTable<FactorShare> of(TestWeight test) {
            return new ResultTable<>(
                    test.parts().stream()
                            .map(part -> new FactorShare(
                                    part.factor().label(), part.value(), part.scaled(), test.shareOf(part)))
                            .toList(),
                    FACTORS);
        }
    }

    /** Calls of a class's methods that no test makes in this order. */
    public record MissingOrder(CallOrders type, CallOrders.Missing missing) {
        public static List<MissingOrder> in(List<CallOrders> classes) {
            return classes.stream()
                    .flatMap(type -> type.missing().stream().map(missing -> new MissingOrder(type, missing)))
                    .toList();
        }
    }

    private EventColumns() {}
}
