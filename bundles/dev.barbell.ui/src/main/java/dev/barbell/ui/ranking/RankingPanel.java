package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.PlaceExplanation;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.BarbellSets;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The tests with the reason for the selected one's place, and on request the figures behind them. */
final class RankingPanel {
    private final Composite panel;
    private final Label summary;
    private final ChoiceButton<Strategy> strategy;
    private final SashForm rows;
    private final Text why;
    private final Text filter;

    private final DataTable<RankedTest> tests;
    private final CTabFolder details;
    private final DataTable<Barbell> barbells;
    private final DataTable<ClassNode> classes;
    private final DataTable<FlowEdge> edges;
    private final DataTable<String> notRun;
    private final WeightTabs weights;
    private final SpreadChart spread;
    private final CoverageChart coverage;

    private @Nullable TestOrder order;

    RankingPanel(Composite parent, SourceOpener sources, Runnable onChoice) {
        panel = Panels.grid(parent, 4);
        summary = Panels.summary(panel);
        strategy = new ChoiceButton<>(
                panel,
                "The order of the tests, here and in runs",
                Strategy.DEFAULT,
                each -> "Order: " + each.title(),
                onChoice);
        Map<Boolean, List<Strategy>> baselines =
                Strategy.runnable().stream().collect(Collectors.partitioningBy(Strategy::isBaseline));
        Function<Strategy, String> description = each -> each.title() + ": " + each.purpose();
        strategy.offer(() -> baselines.getOrDefault(false, List.of()), description);
        strategy.offerInSubmenu("Research Baselines", baselines.getOrDefault(true, List.of()), description);
        Button more = new Button(panel, SWT.TOGGLE);
        more.setText("&Details");
        more.setToolTipText("Show the selected test's flows, the raw risks and the charts");
        more.addListener(SWT.Selection, event -> showDetails(more.getSelection()));
        filter = Panels.search(panel, "Filter");

        rows = new SashForm(panel, SWT.VERTICAL);
        Panels.fill(rows);
        SashForm above = new SashForm(rows, SWT.HORIZONTAL);
        tests = new DataTable<>(above, "Tests", RankingColumns.TESTS);
        tests.showOutcomes(RankedTest::getOutcome);
        CTabFolder pane = new CTabFolder(above, SWT.FLAT | SWT.BORDER);
        why = new Text(pane, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        Panels.tab(pane, "Why this place", why);
        above.setWeights(74, 26);
        SashForm below = new SashForm(rows, SWT.HORIZONTAL);
        details = new CTabFolder(below, SWT.FLAT | SWT.BORDER);
        barbells = Panels.tab(details, "Barbells", RankingColumns.BARBELLS);
        classes = Panels.tab(details, "Classes", RankingColumns.CLASSES);
        edges = Panels.tab(details, "Edges", RankingColumns.EDGES);
        notRun = new DataTable<>(
                details, "Not run", List.of(Column.name("Test", "The recording resumes at the first", 70, id -> id)));
        weights = new WeightTabs(details, sources);
        spread = new SpreadChart(below);
        coverage = new CoverageChart(below);
        rows.setWeights(55, 45);
        below.setWeights(66, 17, 17);
        showDetails(false);

        filter.addModifyListener(event -> applyFilter());
        tests.onSelect(this::showSelected);
        tests.onOpen("&Open Test", sources::openTest);
        barbells.onOpen(
                "Open &From",
                barbell -> sources.openLine(barbell.getEdge().getFrom().getName(), barbell.getSourceLine()));
        barbells.onOpen(
                "Open &To",
                barbell -> sources.openLine(barbell.getEdge().getTo().getName(), barbell.getTargetLine()));
        classes.onOpen("&Open Class", node -> sources.openClass(node.getName()));
        edges.onOpen("Open &From", edge -> sources.openClass(edge.getFrom().getName()));
        edges.onOpen("Open &To", edge -> sources.openClass(edge.getTo().getName()));
    }

    Control control() {
        return panel;
    }

    DataTable<RankedTest> tests() {
        return tests;
    }

    Strategy strategy() {
        return strategy.chosen();
    }

    /** The barbells, the network's raw figures and the charts. */
    private void showDetails(boolean shown) {
        rows.setMaximizedControl(shown ? null : rows.getChildren()[0]);
    }

    void setFilter(String text) {
        filter.setText(text);
    }

    private void applyFilter() {
        Optional<RankedTest> before = tests.selected();
        List.of(tests, classes, edges).forEach(table -> table.setFilter(filter.getText()));
        tests.select(test -> before.map(test::equals).orElse(true));
        showSelected();
    }

    void show(RankingInput shown) {
        // A selection at the top stays there, so that a save shows the tests that it has brought forward.
        Optional<TestKey> selected =
                tests.selected().filter(test -> test.getPlace() > 1).map(RankedTest::getKey);
        List<RankedTest> ranked = shown.order().tests();
        order = shown.order();
        strategy.select(order.strategy());
        Panels.say(summary, shown.summary());
        tests.setRows(ranked);
        classes.setRows(shown.classes());
        edges.setRows(shown.edges());
        spread.show(shown.spread());
        coverage.show(ranked);
        weights.show(shown);
        tests.select(test -> selected.map(test.getKey()::equals).orElse(true));
        showSelected();
        showNotRun(shown.order().model().getNotRun());
    }

    /** The tab is there only while a recording is unfinished. */
    private void showNotRun(List<String> ids) {
        notRun.setRows(ids);
        String title = "Not run (" + ids.size() + ")";
        Optional<CTabItem> tab = Arrays.stream(details.getItems())
                .filter(item -> item.getControl().equals(notRun.control()))
                .findFirst();
        if (ids.isEmpty()) {
            tab.ifPresent(CTabItem::dispose);
        } else {
            tab.ifPresentOrElse(item -> item.setText(title), () -> Panels.tab(details, title, notRun.control()));
        }
    }

    private void showSelected() {
        Optional<RankedTest> selected = tests.selected();
        List<Barbell> covered = selected.map(
                        test -> BarbellSets.of(Objects.requireNonNull(order).model(), test))
                .orElse(List.of());
        why.setText(selected.map(test -> String.join("\n\n", PlaceExplanation.of(test, Objects.requireNonNull(order))))
                .orElse("Select a test."));
        barbells.setRows(covered);
        details.getItem(0)
                .setText(selected.map(test -> "Barbells of " + test.getMethodName() + " (" + covered.size() + ")")
                        .orElse("Barbells"));
        weights.select(selected);
        selected.ifPresent(spread::mark);
        selected.ifPresent(coverage::mark);
    }
}
