package dev.barbell.cli;

import com.google.common.base.Ascii;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathSummary;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.paths.WholePaths;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Instruction;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the pieces of a project, or the pieces and whole paths of a method. */
record PathListing(RecordingAnalysis analysis, Terminal terminal, TopOption top) {
    private static final int ROWS_IN_TEXT = 30;
    private static final int WHOLE_PATHS = 1000;

    private record Json(
            int pieces,
            int untested,
            int overLimit,
            @Nullable BigInteger wholePaths,
            @Nullable List<PathRow> paths,
            List<MethodRow> methods,
            List<String> notes) {}

    private record MethodRow(
            String name,
            String file,
            int line,
            double risk,
            int pieces,
            int untested,
            boolean overLimit,
            int cutShortIn,
            int misfitIn,
            List<PieceRow> paths) {}

    private record PieceRow(
            int regionLine, boolean loop, List<String> calls, boolean tested, int tests, List<String> conditions) {
        PieceRow(TakenPiece piece) {
            this(
                    piece.region().region().line(),
                    piece.region().isLoop(),
                    piece.calls(),
                    piece.isTested(),
                    piece.tests().getCardinality(),
                    piece.piece().conditions().stream().map(Condition::brief).toList());
        }
    }

    private record PathRow(String calls, boolean tested, int tests, String conditions) {}

    void printProject(Format format) throws IOException {
        List<BodyPaths> bodies = analysis.bodies();
        PathSummary summary = PathSummary.of(bodies);
        List<TakenPiece> untested =
                bodies.stream().flatMap(body -> body.untested().stream()).toList();
        switch (format) {
            case TEXT -> {
                List<TakenPiece> shown = untested.subList(0, Math.min(untested.size(), top.or(ROWS_IN_TEXT)));
                if (!shown.isEmpty()) {
                    Table table = new Table()
                            .left("Untested in")
                            .right("Line")
                            .left("Calls")
                            .left("A new test must make true");
                    shown.forEach(piece -> table.add(
                            piece.region().name(),
                            Integer.toString(piece.line()),
                            Ascii.truncate(piece.text(), 40, "…]"),
                            piece.when(Condition::full)));
                    table.printTo(terminal);
                    terminal.line("");
                }
                terminal.line(summary.sentence()
                        + (shown.size() < untested.size()
                                ? " These are the " + shown.size() + " in the riskiest classes; --top shows more."
                                : ""));
                terminal.notes(notes(summary));
            }
            case JSON ->
                terminal.json(new Json(
                        summary.pieces(),
                        summary.untested(),
                        summary.overLimit(),
                        null,
                        null,
                        rows(top.of(bodies)),
                        notes(summary)));
            case CSV -> printCsv(top.of(untested), summary);
        }
    }

    void printMethod(BodyPaths body, PathTree tree, WholePath.Filter filter, Format format) throws IOException {
        PathSummary summary = PathSummary.of(List.of(body));
        WholePaths whole = WholePaths.list(tree, filter, top.or(format == Format.TEXT ? ROWS_IN_TEXT : WHOLE_PATHS));
        switch (format) {
            case TEXT -> {
                printPieces(body);
                Table paths = new Table().right("Tests").left("Whole path");
                whole.paths().forEach(path -> paths.add(tests(path.tests().getCardinality()), path.text()));
                paths.printTo(terminal);
                terminal.line("");
                terminal.line(summary.sentence() + " " + Figures.count(tree.count(), "whole path")
                        + (whole.all() ? "." : "; --top shows more."));
                terminal.line(
                        "A whole path is tested when one test took all its pieces, though perhaps in different calls.");
                terminal.notes(notes(summary));
            }
            case JSON ->
                terminal.json(new Json(
                        summary.pieces(),
                        summary.untested(),
                        summary.overLimit(),
                        tree.count(),
                        whole.paths().stream()
                                .map(path -> new PathRow(
                                        path.text(),
                                        path.isTested(),
                                        path.tests().getCardinality(),
                                        path.when(Condition::brief)))
                                .toList(),
                        rows(List.of(body)),
                        notes(summary)));
            case CSV -> printCsv(top.of(body.pieces()), summary);
        }
    }

    private void printPieces(BodyPaths body) {
        for (TakenRegion region : body.regions()) {
            terminal.line(region.name()
                    + (region.isOverLimit() ? " has too many pieces, and is tracked by its calls alone" : ""));
            Table table = new Table().right("Tests").left("Calls").left("When");
            top.of(region.pieces())
                    .forEach(piece -> table.add(
                            tests(piece.tests().getCardinality()),
                            piece.text(),
                            piece.piece().conditions().isEmpty() ? "always" : piece.when(Condition::full)));
            if (region.isOverLimit()) {
                region.steps().stream()
                        .filter(step -> step.kind() == Instruction.Kind.CALL)
                        .forEach(call -> table.add(
                                tests(region.callersOf(call.value()).getCardinality()),
                                region.nameOf(call),
                                "line " + region.lineOf(call) + " runs"));
            }
            table.printTo(terminal);
            terminal.line("");
        }
    }

    private static String tests(int count) {
        return count == 0 ? "UNTESTED" : Integer.toString(count);
    }

    private List<String> notes(PathSummary summary) throws IOException {
        return Stream.concat(analysis.notes().stream(), summary.notes().stream())
                .toList();
    }

    private List<MethodRow> rows(List<BodyPaths> bodies) {
        Map<String, Double> risks = analysis.riskByClass();
        return bodies.stream()
                .map(body -> new MethodRow(
                        body.place().body().key(),
                        body.place().file().path(),
                        body.place().body().line(),
                        risks.getOrDefault(analysis.classOf(body), 0.0),
                        body.pieces().size(),
                        body.untested().size(),
                        body.isOverLimit(),
                        body.cutShort().getCardinality(),
                        body.misfits().getCardinality(),
                        body.pieces().stream().map(PieceRow::new).toList()))
                .toList();
    }

    private void printCsv(List<TakenPiece> pieces, PathSummary summary) throws IOException {
        terminal.csv(
                List.of("method", "file", "regionLine", "calls", "tests", "conditions"),
                pieces.stream()
                        .map(piece -> List.<Object>of(
                                piece.region().place().body().key(),
                                piece.region().place().file().path(),
                                piece.region().region().line(),
                                String.join(" ", piece.calls()),
                                piece.tests().getCardinality(),
                                piece.when(Condition::brief)))
                        .toList(),
                notes(summary));
    }
}
