package dev.barbell.ui.paths;

import com.google.common.base.CaseFormat;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.PathColumns;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.PathDiagram;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.paths.WholePathFinder;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.graph.GraphPane;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The graph of one method, and beside it the methods to choose from, its whole paths and its tests. */
final class PathsPanel {
    private static final int MOST_PATHS = 1000;

    private record TestRow(int index, String id, TestMethod test) {}

    /** What is drawn. */
    private record Drawn(PathDiagram diagram, PathTree tree) {}

    private final SashForm panel;
    private final GraphPane graph;
    private final Label summary;
    private final DataTable<MethodPaths> methods;
    private final CTabFolder lists;
    private final ChoiceButton<WholePath.Filter> filter;
    private final Label pathNote;
    private final DataTable<WholePath> paths;
    private final DataTable<TestRow> tests;
    private Set<String> opened = Set.of();
    private OptionalInt litTest = OptionalInt.empty();
    private @Nullable RecordingAnalysis analysis;
    private @Nullable BodyPaths method;
    private @Nullable Drawn drawn;

    PathsPanel(Composite parent, SourceOpener sources) {
        panel = new SashForm(parent, SWT.HORIZONTAL);
        graph = new GraphPane(panel, sources, this::toggle);
        lists = new CTabFolder(panel, SWT.FLAT | SWT.BORDER);
        Composite top = Panels.grid(lists, 2);
        summary = Panels.summary(top);
        methods = Panels.filteredTable(top, "Methods", PathColumns.METHODS);

        Composite whole = Panels.grid(lists, 2);
        pathNote = Panels.summary(whole);
        Function<WholePath.Filter, String> label =
                kind -> CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, kind.name());
        filter = new ChoiceButton<>(whole, "The paths that are listed", WholePath.Filter.ALL, label, this::listPaths);
        filter.offer(() -> List.of(WholePath.Filter.values()), label);
        paths = new DataTable<>(whole, "Whole paths", PathColumns.WHOLE_PATHS);
        Panels.fill(paths.control());
        Composite ofTests = Panels.grid(lists, 2);
        Panels.say(Panels.summary(ofTests), "Select one to light up its pieces.");
        tests = Panels.filteredTable(
                ofTests,
                "Tests of the method",
                List.of(Column.name("Test", "A test that entered the method", 60, TestRow::id)));
        Panels.tab(lists, "Methods", top);
        Panels.tab(lists, "Whole paths", whole);
        Panels.tab(lists, "Tests", ofTests);
        panel.setWeights(58, 42);

        methods.onSelect(this::showSelectedMethod);
        methods.onOpen("&Open Method", row -> sources.openLine(row.getClassName(), row.getLine()));

        paths.onSelect(this::lightPath);
        tests.onSelect(() ->
                lightTest(tests.selected().stream().mapToInt(TestRow::index).findFirst()));
        tests.onOpen("&Open Test", row -> sources.openTest(row.test()));
    }

    Control control() {
        return panel;
    }

    void show(OfferedMethods choice, String sentence) {
        analysis = choice.analysis();
        litTest = choice.test();
        Panels.say(summary, sentence);
        methods.setRows(choice.methods());
        methods.select(row -> choice.first().equals(Optional.of(row)));

        showSelectedMethod();
    }

    private void showSelectedMethod() {
        BodyPaths before = method;
        method = methods.selected()
                .map(Objects.requireNonNull(analysis)::pathsOf)
                .orElse(null);
        boolean same = method != null
                && before != null
                && method.place().body().key().equals(before.place().body().key());
        draw(same ? opened : Set.of(), same, this::showNothing);
    }

    private void showNothing(String why) {
        drawn = null;
        graph.say(why);
        paths.setRows(List.of());
        tests.setRows(List.of());
        Panels.say(pathNote, "");
    }

    private void toggle(Diagram.Node call) {
        Set<String> next = new HashSet<>(opened);
        if (!next.remove(call.id())) {
            next.add(call.id());
        }
        draw(next, true, ErrorDialogs::show);
    }

    private void draw(Set<String> open, boolean keepPlace, Consumer<String> ifRefused) {
        RecordingAnalysis from = Objects.requireNonNull(analysis);
        BodyPaths body = method;
        if (body == null) {
            showNothing("The recording has no method with paths here. Choose main code or a test.");
            return;
        }
        graph.show(
                () -> {
                    PathTree tree = from.tree(body, (id, depth) -> open.contains(id));
                    Drawn next = new Drawn(new PathDiagram(from, tree), tree);
                    TestIds ids = from.recording().ids();
                    List<TestRow> rows = body.tests().stream()
                            .mapToObj(index -> {
                                TestMethod test =
                                        from.recording().tests().get(index).test();
                                return new TestRow(index, ids.of(test), test);
                            })
                            .sorted(Comparator.comparing(TestRow::id))
                            .toList();
                    String caption = body.name() + ": "
                            + NumberFormats.count(body.pieces().size(), "piece") + ", "
                            + body.untested().size() + " untested.";
                    return new GraphPane.Scene(next.diagram().diagram(), caption, () -> {
                        opened = open;
                        drawn = next;
                        tests.setRows(rows);
                        listPaths();
                        lightTest(litTest);
                    });
                },
                keepPlace,
                ifRefused);
    }

    private void listPaths() {
        Drawn current = drawn;
        WholePath.Filter kind = filter.chosen();
        if (current == null) {
            return;
        }
        Jobs.start("Listing whole paths", monitor -> {
            WholePathFinder listed = WholePathFinder.list(current.tree(), kind, MOST_PATHS);
            Jobs.onUiThread(panel, () -> {
                if (current.equals(drawn) && kind == filter.chosen()) {
                    paths.setRows(listed.paths());
                    Panels.say(
                            pathNote,
                            (listed.all() ? "" : "The first ") + listed.paths().size() + " of "
                                    + NumberFormats.count(current.tree().count(), "whole path")
                                    + ". A test may take a path's pieces in different calls.");
                }
            });
        });
    }

    private void lightPath() {
        Drawn current = drawn;
        litTest = OptionalInt.empty();
        graph.light(
                current == null
                        ? Set.of()
                        : paths.selected().map(current.diagram()::idsOf).orElse(Set.of()));
    }

    private void lightTest(OptionalInt test) {
        litTest = test;
        Set<String> ids =
                drawn == null || test.isEmpty() ? Set.of() : drawn.diagram().idsOf(test.getAsInt());
        graph.light(ids);
        if (!ids.isEmpty()) {
            tests.select(row -> row.index() == test.getAsInt());
        }
    }
}
