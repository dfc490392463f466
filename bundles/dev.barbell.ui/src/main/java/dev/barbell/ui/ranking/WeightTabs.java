package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.report.EventColumns;
import dev.barbell.core.report.EventColumns.FactorShare;
import dev.barbell.core.report.EventColumns.MissingOrder;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.events.CallOrders;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Control;

/** The tabs of {@code mfwa}: the selected test's factors and events, and the call orders that none makes. */
final class WeightTabs {
    private static final int MISSING_IN_EACH = 20;

    private final CTabFolder folder;
    private final DataTable<FactorShare> factors;
    private final DataTable<EventWeights.Step> events;
    private final DataTable<MissingOrder> gaps;
    private Optional<EventWeights> weights = Optional.empty();

    WeightTabs(CTabFolder folder, SourceOpener sources) {
        this.folder = folder;
        factors = new DataTable<>(folder, "Factors", EventColumns.FACTORS);
        events = new DataTable<>(folder, "Events", EventColumns.EVENTS);
        gaps = new DataTable<>(folder, "Missing pairs", EventColumns.MISSING);
        gaps.onOpen("&Open Class", gap -> sources.openClass(gap.type().className()));
    }

    /** Too slow for the UI thread. */
    static List<MissingOrder> gapsOf(TestOrder order, Map<String, Double> risks) {
        return MissingOrder.in(order.weights()
                .map(all -> CallOrders.of(all, 2, risks, name -> true, MISSING_IN_EACH))
                .orElse(List.of()));
    }

    void show(RankingInput shown) {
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
            factors.setRows(test.map(each -> FactorShare.of(each).rows()).orElse(List.of()));
            events.setRows(test.map(all::stepsOf).orElse(List.of()));
        });
    }
}
