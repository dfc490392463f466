package dev.barbell.cli.paths;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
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
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.NumberFormats;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the pieces of a project, the pieces and whole paths of a method, or the calls of a test. */
record PathListing(RecordingAnalysis analysis, TopOption top, Format format, List<String> notes) {
    private static final int ROWS_IN_TEXT = 30;
    private static final int WHOLE_PATHS = 1000;
    private static final List<Column<Call>> CALLS = List.of(
            PathColumns.tests("", Call::tests),
            Column.text("Call", "", 40, Call::name),
            Column.count("Line", "", Call::line));

    private record Json(
            int pieces,
            int untested,
            int newBranches,
            int impossible,
            int overLimit,
            @Nullable Double provingSeconds,
            @Nullable BigInteger wholePaths,
            @Nullable ResultTable<WholePath> paths,
            ResultTable<MethodPaths> methods,
            List<String> notes) {}

    /** One in a region that has too many pieces. */
    private record Call(int tests, String name, int line) {}

    private record TestJson(String id, List<Calls> invocations, List<String> notes) {}

    private record Calls(String name, boolean whole, List<String> calls) {}

    Printout ofProject() {
        // Reading the recording is no part of proving.
        analysis.pathCoverage();
        long start = System.nanoTime();
        analysis.provedBodies();
        double provingSeconds = (System.nanoTime() - start) / 1e9;
        PathSummary summary = PathSummary.of(analysis.paths());
        boolean isShort = format == Format.TEXT && top.or(0) == 0;
        List<PathPiece> untested =
                isShort ? PathSummary.leadingIn(analysis.paths()) : PathSummary.untestedIn(analysis.paths());
        ResultTable<PathPiece> shown = new ResultTable<>(untested, PathColumns.PIECES)
                .first(top.or(isShort ? ROWS_IN_TEXT : Integer.MAX_VALUE));
        String more = shown.rows().size() < summary.untested()
                ? " These " + shown.rows().size() + " come first; --top shows more, and --method the whole paths."
                : "";
        return format.of(
                shown,
                List.of(summary.sentence() + more),
                () -> json(summary, provingSeconds, null, null, top.of(analysis.paths())),
                notesAnd(summary.notes()));
    }

    Printout ofMethod(BodyPaths body, PathTree tree, WholePath.Filter filter) {
        List<MethodPaths> method = List.of(analysis.describe(body));
        PathSummary summary = PathSummary.of(method);
        WholePathFinder whole =
                WholePathFinder.list(tree, filter, top.or(format == Format.TEXT ? ROWS_IN_TEXT : WHOLE_PATHS));
        ResultTable<WholePath> paths = new ResultTable<>(whole.paths(), PathColumns.WHOLE_PATHS);
        Printout text = terminal -> {
            Iterator<PathPiece> described = method.get(0).getPieces().iterator();
            for (TakenRegion region : body.regions()) {
                terminal.line(region.name()
                        + (region.isOverLimit() ? " has too many pieces, and is tracked by its calls alone" : ""));
                List<PathPiece> pieces = top.of(ImmutableList.copyOf(
                        Iterators.limit(described, region.pieces().size())));
                terminal.table(
                        region.isOverLimit()
                                ? new ResultTable<>(callsIn(region), CALLS)
                                : new ResultTable<>(pieces, PathColumns.PIECES_OF_METHOD));
                pieces.stream()
                        .filter(piece -> piece.getStandsFor() > 0 && piece.getNearestTest() != null)
                        .forEach(piece -> terminal.line(
                                "For " + piece.getDistinction() + ": " + PathColumns.nearestInWords(piece)));
            }
            if (!tree.below().isEmpty() || filter != WholePath.Filter.ALL) {
                terminal.line("Whole paths");
                terminal.table(paths);
            }
            terminal.line(summary.sentence() + " " + NumberFormats.count(tree.count(), "whole path")
                    + (whole.all() ? "." : "; --top shows more."));
            terminal.line(
                    "A whole path is tested when one test took all its pieces, though perhaps in different calls.");
        };
        return format.of(
                text,
                () -> json(summary, null, tree.count(), paths, method),
                new ResultTable<>(top.of(method.get(0).getPieces()), PathColumns.PIECES)::writeCsv,
                notesAnd(summary.notes()));
    }

    private static List<Call> callsIn(TakenRegion region) {
        return region.steps().stream()
                .filter(step -> step.kind() == FlowInstruction.Kind.CALL)
                .map(call -> new Call(
                        region.callersOf(call.value()).getCardinality(), region.nameOf(call), region.lineOf(call)))
                .toList();
    }

    private Json json(
            PathSummary summary,
            @Nullable Double provingSeconds,
            @Nullable BigInteger wholePaths,
            @Nullable ResultTable<WholePath> paths,
            List<MethodPaths> methods) {
        return new Json(
                summary.pieces(),
                summary.untested(),
                summary.newBranches(),
                summary.impossible(),
                summary.overLimit(),
                provingSeconds,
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
