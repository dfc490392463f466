package dev.barbell.ui.paths;

import com.google.common.base.CaseFormat;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.PathColumns;
import dev.barbell.core.report.PathSummary;
import dev.barbell.core.report.diagram.CallDiagram;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.paths.WholePathFinder;
import dev.barbell.model.program.MethodNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.markers.NewTestEdit;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The graph of one method, and beside it the methods to choose from, its paths, its calls and its tests. */
final class PathsPanel {
    private static final int MOST_PATHS = 1000;

    private record CallRow(String caller, String callee, int tests, String className, int line) {}

    private static final List<Column<CallRow>> CALLS = List.of(
            PathColumns.tests("Those that make the call", CallRow::tests),
            Column.text("Caller", "The method that makes it", 40, CallRow::caller),
            Column.text("Callee", "The method that it reaches", 40, CallRow::callee));

    private final SashForm panel;
    private final MethodGraph graph;
    private final PathHighlight highlight;
    private final Label summary;
    private final DataTable<MethodPaths> methods;
    private final PathList<PathPiece> pieces;
    private final ChoiceButton<WholePath.Filter> filter;
    private final Label pathNote;
    private final PathList<WholePath> paths;
    private final DataTable<CallRow> calls;
    private final DataTable<TestRow> tests;
    private OptionalInt litTest = OptionalInt.empty();
    private @Nullable RecordingAnalysis analysis;

    PathsPanel(Composite parent, SourceOpener sources) {
        panel = new SashForm(parent, SWT.HORIZONTAL);
        graph = new MethodGraph(panel, sources, this::listDrawn);
        highlight = new PathHighlight(sources);
        CTabFolder lists = new CTabFolder(panel, SWT.FLAT | SWT.BORDER);
        Composite top = Panels.grid(lists, 2);
        summary = Panels.summary(top);
        methods = Panels.filteredTable(top, "Methods", PathColumns.METHODS);
        Composite ofPieces = Panels.grid(lists, 1);
        pieces = new PathList<>(ofPieces, "Paths", PathColumns.PIECES_OF_METHOD, PathColumns::inFull, this::lightPiece);
        Composite whole = Panels.grid(lists, 2);
        pathNote = Panels.summary(whole);
        Function<WholePath.Filter, String> label =
                kind -> CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, kind.name());
        filter = new ChoiceButton<>(whole, "The paths that are listed", WholePath.Filter.ALL, label, this::listPaths);
        filter.offer(() -> List.of(WholePath.Filter.values()), label);
        paths = new PathList<>(whole, "Whole paths", PathColumns.WHOLE_PATHS, PathColumns::inFull, this::lightPath);
        calls = new DataTable<>(lists, "Calls", CALLS);
        Composite ofTests = Panels.grid(lists, 2);
        Panels.say(Panels.summary(ofTests), "Select one to light up its paths.");
        tests = Panels.filteredTable(
                ofTests,
                "Tests of the method",
                List.of(Column.name("Test", "A test that entered the method", 60, TestRow::id)));
        Panels.tab(lists, "Methods", top);
        Panels.tab(lists, "Paths", ofPieces);
        Panels.tab(lists, "Whole paths", whole);
        Panels.tab(lists, "Calls", calls.control());
        Panels.tab(lists, "Tests", ofTests);
        lists.addListener(SWT.Selection, event -> {
            Control tab = lists.getSelection().getControl();
            if (!tab.equals(top) && !tab.equals(ofTests)) {
                graph.showCalls(tab.equals(calls.control()));
            }
        });
        panel.setWeights(60, 40);
        panel.addListener(SWT.Dispose, event -> highlight.clear());
        addCommands(sources);
    }

    private void addCommands(SourceOpener sources) {
        methods.onSelect(this::showSelectedMethod);
        methods.onOpen("&Open Method", row -> sources.openLine(row.getClassName(), row.getLine()));
        pieces.table()
                .onOpen("&Open Source", row -> sources.openLine(row.getMethod().getClassName(), row.getLine()));
        pieces.table()
                .onOpen(
                        "Open &Nearest Test",
                        row -> withNearestTest(row, () -> sources.openTest(row.getNearestTest())));
        pieces.table()
                .onOpen(
                        "&Start a Test from the Nearest One",
                        row -> withNearestTest(
                                row,
                                () -> NewTestEdit.start(
                                        Objects.requireNonNull(sources.project().get()), row)));
        calls.onOpen("&Open Caller", row -> sources.openLine(row.className(), row.line()));
        tests.onSelect(() ->
                lightTest(tests.selected().stream().mapToInt(TestRow::index).findFirst()));
        tests.onOpen("&Open Test", row -> sources.openTest(row.test()));
    }

    private static void withNearestTest(PathPiece piece, Runnable command) {
        if (piece.getNearestTest() == null) {
            ErrorDialogs.inform(
                    "Only an untested path has a nearest test, and only if some test takes a path beside it.");
        } else {
            command.run();
        }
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
        RecordingAnalysis from = Objects.requireNonNull(analysis);
        highlight.clear();
        pieces.setRows(methods.selected().map(PathSummary::mostTellingFirst).orElse(List.of()));
        graph.show(from, methods.selected().map(from::pathsOf).orElse(null));
    }

    private void listDrawn(Optional<MethodGraph.Drawn> drawn) {
        if (analysis == null) {
            return;
        }
        Recording recording = analysis.recording();
        MethodNames names = analysis.pathCoverage().names();
        calls.setRows(drawn.flatMap(MethodGraph.Drawn::calls).map(CallDiagram::calls).orElse(List.of()).stream()
                .map(call -> new CallRow(
                        names.of(call.caller()),
                        names.of(call.callee()),
                        call.tests().getCardinality(),
                        recording
                                .program()
                                .methods()
                                .get(call.caller().method())
                                .className(),
                        call.line()))
                .toList());
        tests.setRows(drawn.map(MethodGraph.Drawn::tests).orElse(List.of()));
        listPaths();
        lightTest(litTest);
    }

    private void listPaths() {
        Optional<MethodGraph.Drawn> current = graph.drawn();
        WholePath.Filter kind = filter.chosen();
        if (current.isEmpty()) {
            paths.setRows(List.of());
            Panels.say(pathNote, "");
            return;
        }
        PathTree tree = current.get().tree();
        Jobs.start("Listing whole paths", monitor -> {
            WholePathFinder listed = WholePathFinder.list(tree, kind, MOST_PATHS);
            Jobs.onUiThread(panel, () -> {
                if (current.equals(graph.drawn()) && kind == filter.chosen()) {
                    paths.setRows(listed.paths());
                    Panels.say(
                            pathNote,
                            (listed.all() ? "" : "The first ") + listed.paths().size() + " of "
                                    + NumberFormats.count(tree.count(), "whole path") + ", with a round of each loop.");
                }
            });
        });
    }

    private void lightPiece(PathPiece row) {
        RecordingAnalysis from = Objects.requireNonNull(analysis);
        TakenPiece piece = from.pathsOf(row.getMethod())
                .pieces()
                .get(row.getMethod().getPieces().indexOf(row));
        litTest = OptionalInt.empty();
        graph.light(piece);
        highlight.show(from, List.of(piece), piece.line());
    }

    private void lightPath(WholePath path) {
        litTest = OptionalInt.empty();
        graph.light(path.parts());
        List<TakenPiece> own = path.parts().stream()
                .filter(WholePath.Part::isOfEntry)
                .map(WholePath.Part::piece)
                .toList();
        if (!own.isEmpty()) {
            highlight.show(Objects.requireNonNull(analysis), own, own.get(0).line());
        }
    }

    private void lightTest(OptionalInt test) {
        litTest = test;
        if (test.isPresent()) {
            highlight.clear();
            if (graph.lightTest(test.getAsInt())) {
                tests.select(row -> row.index() == test.getAsInt());
            }
        }
    }
}
