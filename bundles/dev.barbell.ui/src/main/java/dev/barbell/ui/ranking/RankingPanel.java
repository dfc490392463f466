package dev.barbell.ui.ranking;

import dev.barbell.core.report.Column;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.BarbellSets;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The tests above; below them the selected test's barbells, the network's figures and the two charts. */
final class RankingPanel {
    private final Composite panel;
    private final Label summary;
    private final Combo strategy;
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

    private @Nullable Analysis analysis;

    RankingPanel(Composite parent, SourceOpener sources, Consumer<Strategy> onChoice) {
        panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        strategy = new Combo(panel, SWT.READ_ONLY);
        strategy.setToolTipText("The strategy that orders the tests, here and in runs");
        strategy.setItems(Strategy.runnable().stream().map(Strategy::toString).toArray(String[]::new));
        strategy.addListener(
                SWT.Selection, event -> Strategy.named(strategy.getText()).ifPresent(onChoice));
        filter = Panels.search(panel, "Filter");

        SashForm rows = new SashForm(panel, SWT.VERTICAL);
        Panels.fill(rows);
        tests = new DataTable<>(rows, "Tests", RankingColumns.TESTS);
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

    void setFilter(String text) {
        filter.setText(text);
    }

    private void applyFilter() {
        List.of(tests, classes, edges).forEach(table -> table.setFilter(filter.getText()));
        if (tests.selected().isEmpty()) {
            tests.select(any -> true);
        }
        showSelected();
    }

    void show(RankingInput shown) {
        // A selection at the top stays there, so that a save shows the tests that it has brought forward.
        Optional<TestKey> selected =
                tests.selected().filter(test -> test.getPlace() > 1).map(RankedTest::getKey);
        List<RankedTest> ranked = shown.order().tests();
        analysis = shown.order().model();
        strategy.setText(shown.order().strategy().toString());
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
        List<Barbell> covered = selected.map(test -> BarbellSets.of(Objects.requireNonNull(analysis), test))
                .orElse(List.of());
        barbells.setRows(covered);
        details.getItem(0)
                .setText(selected.map(test -> "Barbells of " + test.getMethodName() + " (" + covered.size() + ")")
                        .orElse("Barbells"));
        weights.select(selected);
        selected.ifPresent(spread::mark);
        selected.ifPresent(coverage::mark);
    }
}
