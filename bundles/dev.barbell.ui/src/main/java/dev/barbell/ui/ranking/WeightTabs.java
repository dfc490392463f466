package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.TestOrder;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.events.CallOrders;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import dev.barbell.ui.widgets.Column;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Control;

/**
 * The tabs that {@code mfwa} adds: the selected test's factors and events, and the orders of calls that no test makes.
 */
final class WeightTabs {
    private static final int MISSING_IN_EACH = 20;

    record Gap(CallOrders type, CallOrders.Missing missing) {}

    private record Share(TestWeight test, TestWeight.Part part) {}

    private record Step(int place, EventWeights.Step step) {}

    private final CTabFolder folder;
    private final DataTable<Share> factors;
    private final DataTable<Step> events;
    private final DataTable<Gap> gaps;
    private Optional<EventWeights> weights = Optional.empty();

    WeightTabs(CTabFolder folder, SourceOpener sources) {
        this.folder = folder;
        factors = new DataTable<>(folder, "Factors", ofFactors());
        events = new DataTable<>(folder, "Events", ofEvents());
        gaps = new DataTable<>(folder, "Missing pairs", ofGaps());
        gaps.onOpen("&Open Class", gap -> sources.openClass(gap.type().className()));
    }

    private static List<Column<Share>> ofFactors() {
        return List.of(
                Column.ofText(
                        "Factor",
                        "Of the selected test",
                        20,
                        share -> share.part().factor().label(),
                        Function.identity()),
                Column.ofNumber(
                        "Value", "Before scaling", 9, share -> share.part().value(), Figures::plain),
                Column.ofNumber(
                        "Scaled",
                        "From 0 to 10, by the suite's largest value",
                        7,
                        share -> share.part().scaled(),
                        Figures::plain),
                Column.ofNumber(
                        "Share",
                        "Of the test's weight",
                        9,
                        share -> share.test().shareOf(share.part()),
                        Figures::percent));
    }

    private static List<Column<Step>> ofEvents() {
        return List.of(
                Column.ofCount("#", "In the order of the calls", 4, Step::place),
                Column.ofText(
                        "Event",
                        "A call that the test makes into the project",
                        40,
                        each -> each.step().event(),
                        Function.identity()),
                Column.ofText(
                        "State",
                        "Of the receiver after it, numbered within the test",
                        5,
                        each -> each.step().state() == 0 ? "" : "" + each.step().state(),
                        Function.identity()),
                Column.ofText(
                        "That state is",
                        "Whether the test has been in it before",
                        30,
                        each -> each.step().remark(),
                        Function.identity()));
    }

    private static List<Column<Gap>> ofGaps() {
        return List.of(
                Column.ofText(
                        "Class", "The riskiest first", 24, gap -> gap.type().className(), Names::withoutPackages),
                Column.ofText(
                        "Missing", "In all the tests", 60, gap -> gap.missing().inWords(), Function.identity()),
                Column.ofText(
                        "Field",
                        "The first call writes it, and the second reads it",
                        18,
                        gap -> gap.missing().field(),
                        Function.identity()),
                Column.ofNumber(
                        "Made",
                        "The share of the class's pairs that tests make",
                        6,
                        gap -> (double) gap.type().made() / gap.type().possible(),
                        Figures::percent));
    }

    /** Too slow for the UI thread. */
    static List<Gap> gapsOf(TestOrder order, Map<String, Double> risks) {
        return order.weights().stream()
                .flatMap(all -> CallOrders.of(all, 2, risks, name -> true, MISSING_IN_EACH).stream())
                .flatMap(type -> type.missing().stream().map(missing -> new Gap(type, missing)))
                .toList();
    }

    void show(Shown shown) {
        if (weights.isPresent() != shown.order().weights().isPresent()) {
            List<Control> own = List.of(factors.control(), events.control(), gaps.control());
            Arrays.stream(folder.getItems())
                    .filter(item -> own.contains(item.getControl()))
                    .forEach(CTabItem::dispose);
            if (weights.isEmpty()) {
                Panels.tab(folder, "Factors", factors.control());
                Panels.tab(folder, "Events", events.control());
                Panels.tab(folder, "Missing pairs", gaps.control());
                folder.setSelection(folder.getItemCount() - 2);
            }
        }
        weights = shown.order().weights();
        gaps.setRows(shown.missing());
    }

    void select(Optional<RankedTest> selected) {
        weights.ifPresent(all -> {
            Optional<TestWeight> test = selected.map(RankedTest::getKey).map(all::of);
            factors.setRows(test.stream()
                    .flatMap(each -> each.parts().stream().map(part -> new Share(each, part)))
                    .toList());
            List<EventWeights.Step> steps = test.map(all::stepsOf).orElse(List.of());
            events.setRows(IntStream.range(0, steps.size())
                    .mapToObj(i -> new Step(i + 1, steps.get(i)))
                    .toList());
        });
    }
}
