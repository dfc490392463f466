package dev.barbell.ui.ranking;

import dev.barbell.core.Ranking;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.BarbellSets;
import dev.barbell.ui.widgets.Column;
import dev.barbell.ui.widgets.DataTable;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;

/** The tests above; below them the selected test's barbells, the network's figures and the two charts. */
final class RankingPanel {
    private final Composite panel;
    private final Label summary;
    private final Text filter;
    private final Link notes;
    private final DataTable<RankedTest> tests;
    private final CTabFolder details;
    private final DataTable<Barbell> barbells;
    private final DataTable<ClassNode> classes;
    private final DataTable<FlowEdge> edges;
    private final SpreadChart spread;
    private final CoverageChart coverage;

    RankingPanel(Composite parent, SourceOpener sources, Runnable record) {
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(4, 4, 4, 0)
                .spacing(8, 4)
                .applyTo(panel);
        summary = new Label(panel, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(200, SWT.DEFAULT)
                .applyTo(summary);
        filter = new Text(panel, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        filter.setMessage("Filter");
        GridDataFactory.swtDefaults().hint(180, SWT.DEFAULT).applyTo(filter);
        notes = new Link(panel, SWT.WRAP);
        notes.addListener(SWT.Selection, event -> record.run());
        GridDataFactory.fillDefaults().span(2, 1).hint(200, SWT.DEFAULT).applyTo(notes);

        SashForm rows = new SashForm(panel, SWT.VERTICAL);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(rows);
        tests = new DataTable<>(rows, "Tests", Columns.ofTests());
        SashForm below = new SashForm(rows, SWT.HORIZONTAL);
        details = new CTabFolder(below, SWT.FLAT | SWT.BORDER);
        barbells = tab("Barbells", Columns.ofBarbells());
        classes = tab("Classes", Columns.ofClasses());
        edges = tab("Edges", Columns.ofEdges());
        details.setSelection(0);
        spread = new SpreadChart(below);
        coverage = new CoverageChart(below);
        rows.setWeights(55, 45);
        below.setWeights(66, 17, 17);

        filter.addModifyListener(event -> applyFilter());
        tests.onSelect(this::showSelected);
        tests.onOpen("&Open Test", test -> sources.openMethod(test.getClassName(), test.getMethodName()));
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

    private <T> DataTable<T> tab(String name, List<Column<T>> columns) {
        DataTable<T> table = new DataTable<>(details, name, columns);
        CTabItem item = new CTabItem(details, SWT.NONE);
        item.setText(name);
        item.setControl(table.control());
        return table;
    }

    Control control() {
        return panel;
    }

    void focus() {
        tests.control().setFocus();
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

    void show(Shown shown) {
        Optional<String> selected = tests.selected().map(RankedTest::getKey);
        List<RankedTest> ranked = shown.ranking().analysis().getTests();
        summary.setText(shown.summary().replace("&", "&&"));
        tests.setRows(ranked);
        classes.setRows(shown.classes());
        edges.setRows(shown.edges());
        spread.show(shown.spread());
        coverage.show(ranked);
        tests.select(test -> selected.equals(Optional.of(test.getKey())));
        showSelected();
        showNotes(shown.ranking());
    }

    void showNotes(Ranking ranking) {
        String text = String.join(" ", ranking.notes()).replace("&", "&&").replace("<", "‹");
        notes.setText("⚠ " + text.replace("Record again", "<a>Record again</a>"));
        notes.setVisible(!text.isEmpty());
        ((GridData) notes.getLayoutData()).exclude = text.isEmpty();
        panel.layout();
    }

    private void showSelected() {
        Optional<RankedTest> selected = tests.selected();
        List<Barbell> covered = selected.map(BarbellSets::of).orElse(List.of());
        barbells.setRows(covered);
        details.getItem(0)
                .setText(selected.map(test -> "Barbells of " + test.getMethodName() + " (" + covered.size() + ")")
                        .orElse("Barbells"));
        selected.ifPresent(spread::mark);
        selected.ifPresent(coverage::mark);
    }
}
