package dev.barbell.cli.paths;

import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.CsvWriter;
import dev.barbell.core.report.PathColumns;
import dev.barbell.core.report.PathSummary;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.paths.WholePathFinder;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.NumberFormats;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the pieces of a project, the pieces and whole paths of a method, or the calls of a test. */
record PathListing(RecordingAnalysis analysis, TopOption top, Format format, List<String> notes) {
    private static final int ROWS_IN_TEXT = 30;
    private static final int WHOLE_PATHS = 1000;
    private static final List<Column<Way>> WAYS = List.of(
            PathColumns.tests("", Way::tests),
            Column.text("Calls", "", 40, Way::calls),
            Column.text("When", "", 80, Way::when));

    private record Json(
            int pieces,
            int untested,
            int overLimit,
            @Nullable BigInteger wholePaths,
            @Nullable ResultTable<WholePath> paths,
            ResultTable<MethodPaths> methods,
            List<String> notes) {}

    /** A piece, or a call in a region that has too many. */
    private record Way(int tests, String calls, String when) {}

    private record TestJson(String id, List<Calls> invocations, List<String> notes) {}

    private record Calls(String name, boolean whole, List<String> calls) {}

    Printout ofProject() {
        PathSummary summary = PathSummary.of(analysis.paths());
        ResultTable<PathPiece> untested = PathSummary.untestedIn(analysis.paths());
        ResultTable<PathPiece> shown = untested.first(top.or(format == Format.TEXT ? ROWS_IN_TEXT : Integer.MAX_VALUE));
        String more = shown.rows().size() < untested.rows().size()
                ? " These are the " + shown.rows().size() + " in the riskiest classes; --top shows more."
                : "";
        return format.of(
                shown,
                List.of(summary.sentence() + more),
                () -> json(summary, null, null, top.of(analysis.paths())),
                notesAnd(summary.notes()));
    }

    Printout ofMethod(BodyPaths body, PathTree tree, WholePath.Filter filter) {
        List<MethodPaths> method = List.of(analysis.describe(body));
        PathSummary summary = PathSummary.of(method);
        WholePathFinder whole =
                WholePathFinder.list(tree, filter, top.or(format == Format.TEXT ? ROWS_IN_TEXT : WHOLE_PATHS));
        ResultTable<WholePath> paths = new ResultTable<>(whole.paths(), PathColumns.WHOLE_PATHS);
        Printout text = terminal -> {
            for (TakenRegion region : body.regions()) {
                terminal.line(region.name()
                        + (region.isOverLimit() ? " has too many pieces, and is tracked by its calls alone" : ""));
                terminal.table(new ResultTable<>(waysThrough(region), WAYS));
            }
            terminal.line("Whole paths");
            terminal.table(paths);
            terminal.line(summary.sentence() + " " + NumberFormats.count(tree.count(), "whole path")
                    + (whole.all() ? "." : "; --top shows more."));
            terminal.line(
                    "A whole path is tested when one test took all its pieces, though perhaps in different calls.");
        };
        return format.of(
                text,
                () -> json(summary, tree.count(), paths, method),
                new ResultTable<>(top.of(method.get(0).getPieces()), PathColumns.PIECES)::writeCsv,
                notesAnd(summary.notes()));
    }

    private List<Way> waysThrough(TakenRegion region) {
        if (region.isOverLimit()) {
            return region.steps().stream()
                    .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                    .map(call -> new Way(
                            region.callersOf(call.value()).getCardinality(),
                            region.nameOf(call),
                            "line " + region.lineOf(call) + " runs"))
                    .toList();
        }
        return top.of(region.pieces()).stream()
                .map(piece -> new Way(
                        piece.tests().getCardinality(),
                        piece.text(),
                        piece.piece().conditions().isEmpty() ? "always" : piece.when(Condition::full)))
                .toList();
    }

    private Json json(
            PathSummary summary,
            @Nullable BigInteger wholePaths,
            @Nullable ResultTable<WholePath> paths,
            List<MethodPaths> methods) {
        return new Json(
                summary.pieces(),
                summary.untested(),
                summary.overLimit(),
                wholePaths,
                paths,
                new ResultTable<>(methods, PathColumns.METHODS),
                notesAnd(summary.notes()));
    }

    Printout ofTest(RecordedTest test) {
        String id = analysis.recording().ids().of(test.test());
        List<Calls> rows = top.of(test.coverage().invocations()).stream()
                .map(each -> new Calls(each.name(), each.trace().sequence().isWhole(), analysis.callsOf(test, each)))
                .toList();
        List<String> all = rows.isEmpty()
                ? List.of(id + " did not run.")
                : notesAnd(
                        rows.stream().allMatch(Calls::whole)
                                ? List.of()
                                : List.of("A sequence is kept up to " + NumberFormats.count(CallSequence.LIMIT, "call")
                                        + ", and this test made more."));
        Printout text = terminal -> rows.forEach(row -> {
            terminal.line(terminal.name(id) + (test.coverage().invocations().size() > 1 ? " " + row.name() : "") + ": "
                    + (row.whole() ? "" : "the first ")
                    + NumberFormats.count(row.calls().size(), "call"));
            row.calls().forEach(call -> terminal.line("  " + call));
        });
        return format.of(
                text,
                () -> new TestJson(id, rows, all),
                out -> CsvWriter.write(
                        List.of("invocation", "call"),
                        rows.stream()
                                .flatMap(row -> row.calls().stream().map(call -> List.<Object>of(row.name(), call)))
                                .toList(),
                        out),
                all);
    }

    private List<String> notesAnd(List<String> further) {
        return Stream.concat(notes.stream(), further.stream()).toList();
    }
}
