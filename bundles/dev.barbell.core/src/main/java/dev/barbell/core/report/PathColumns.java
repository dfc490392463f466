package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.JSON;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import com.google.common.base.Ascii;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.program.Condition;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of methods and their call paths. */
public final class PathColumns {
    /** For a list of pieces of any methods. */
    public static final List<Column<PathPiece>> PIECES = List.of(
            text("Untested in", "A method, or a loop in it", 40, PathPiece::getRegion),
            count("Line", "Where it parts last from the other pieces", PathPiece::getLine),
            text(
                    "Calls",
                    "Those that it makes, in order",
                    40,
                    (PathPiece piece) -> Ascii.truncate(callsOf(piece), 60, "…]")),
            text("A new test must make true", "The conditions that lead to it", 80, PathPiece::getWhen),
            field("method", (PathPiece piece) -> piece.getMethod().getKey()).notIn(JSON),
            field("file", (PathPiece piece) -> piece.getMethod().getFile()).notIn(JSON),
            field("regionLine", PathPiece::getRegionLine),
            field("loop", PathPiece::isLoop).notIn(CSV),
            field("calls", PathPiece::getCalls).notIn(CSV),
            field("calls", (PathPiece piece) -> String.join(" ", piece.getCalls()))
                    .notIn(JSON),
            field("tested", (PathPiece piece) -> piece.getTests() > 0).notIn(CSV),
            field("tests", PathPiece::getTests),
            field("conditions", PathPiece::getConditions).notIn(CSV),
            field(
                            "conditions",
                            (PathPiece piece) -> piece.getConditions().isEmpty()
                                    ? piece.getWhen()
                                    : String.join(", ", piece.getConditions()))
                    .notIn(JSON));

    public static final List<Column<MethodPaths>> METHODS = List.of(
            text("Method", "Those of the riskiest classes first", 40, MethodPaths::getName),
            field("name", MethodPaths::getKey),
            field("file", MethodPaths::getFile),
            field("line", MethodPaths::getLine),
            field("risk", MethodPaths::getRisk),
            count(
                            "Pieces",
                            "The ways through it and through its loops",
                            (MethodPaths method) -> method.getPieces().size())
                    .field("pieces"),
            count("Untested", "The pieces that no test took", MethodPaths::getUntested)
                    .field("untested"),
            field("overLimit", MethodPaths::isOverLimit),
            field("cutShortIn", MethodPaths::getCutShortIn),
            field("misfitIn", MethodPaths::getMisfitIn),
            field("paths", method -> new ResultTable<>(method.getPieces(), PIECES).toMaps()));

    public static final List<Column<WholePath>> WHOLE_PATHS = List.of(
            tests(
                            "Those that took all its pieces, though perhaps in different calls",
                            (WholePath path) -> path.tests().getCardinality())
                    .field("tests"),
            field("tested", WholePath::isTested),
            text("Calls", "With what a loop or an open callee does in brackets", 45, WholePath::text)
                    .field("calls"),
            text("When", "The conditions that lead to it", 35, (WholePath path) -> path.when(Condition::full))
                    .notIn(TERMINAL),
            field("conditions", path -> path.when(Condition::brief)));

    private PathColumns() {}

    public static <T> Column<T> tests(String meaning, Function<T, @Nullable Number> count) {
        return number("Tests", meaning, count, tests -> tests == 0 ? "untested" : Long.toString((long) tests));
    }

    /** As in {@code [loop f5]}. */
    public static String callsOf(PathPiece piece) {
        return "[" + String.join(" ", piece.getCalls()) + "]";
    }
}
