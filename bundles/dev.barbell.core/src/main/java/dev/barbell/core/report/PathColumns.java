package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.CSV;
import static dev.barbell.core.report.Column.Output.JSON;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.WholePath;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of methods and their call paths. */
public final class PathColumns {
    private static final String KINDS =
            "A new branch needs an outcome that no test takes. A new combination only joins tested ones";

    /** For a list of pieces of any methods. */
    public static final List<Column<PathPiece>> PIECES = List.of(
            text("Untested in", "A method, or a loop in it", 40, PathPiece::getRegion),
            count(
                    "Line",
                    "That of its first new outcome, or else where it parts last from the other pieces",
                    PathPiece::getLine),
            text("Kind", KINDS, 16, (PathPiece piece) -> piece.getKind().words()),
            text("A new test needs", "What sets it apart from the tests that there are", 60, PathColumns::needOf),
            Column.name(
                    "Nearest test",
                    "The one that follows it furthest",
                    40,
                    (PathPiece piece) -> Objects.requireNonNullElse(nearestOf(piece), "")),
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
                    .notIn(JSON),
            field("kind", (PathPiece piece) -> piece.getKind().label()),
            field("line", PathPiece::getLine),
            field("when", PathPiece::getWhen),
            field("distinction", PathPiece::getDistinction),
            field("nearestTest", PathColumns::nearestOf),
            field("turnsOffAt", PathPiece::getTurnsOffAt));

    /** For the pieces of one method. */
    public static final List<Column<PathPiece>> PIECES_OF_METHOD = List.of(
            text(
                    "Tests",
                    KINDS,
                    15,
                    (PathPiece piece) -> piece.getTests() > 0
                            ? Integer.toString(piece.getTests())
                            : piece.getKind().words()),
            text("Calls", "Those that it makes, in order", 40, PathColumns::callsOf)
                    .notIn(Column.Output.VIEW),
            text(
                            "What sets it apart",
                            "From the nearest test's path, or from the one that most tests take",
                            60,
                            (PathPiece piece) -> piece.getDistinction())
                    .notIn(TERMINAL),
            text(
                            "When",
                            "The conditions that lead to it",
                            80,
                            (PathPiece piece) ->
                                    piece.getConditions().isEmpty() ? piece.getDistinction() : piece.getWhen())
                    .notIn(Column.Output.VIEW));

    public static final List<Column<MethodPaths>> METHODS = List.of(
            text("Method", "Those of the riskiest classes first", 40, MethodPaths::getName),
            field("name", MethodPaths::getKey),
            field("file", MethodPaths::getFile),
            field("line", MethodPaths::getLine),
            field("risk", MethodPaths::getRisk),
            field("pieces", (MethodPaths method) -> method.getPieces().size()),
            count(
                    "Paths",
                    "The ways through it and through its loops that are not impossible",
                    (MethodPaths method) -> method.getPieces().size() - (long) method.getImpossible()),
            count("Untested", "The paths that no test took", MethodPaths::getUntested)
                    .field("untested"),
            field("newBranches", MethodPaths::getNewBranches),
            field("impossible", MethodPaths::getImpossible),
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
                    .field("calls")
                    .notIn(Column.Output.VIEW),
            text("What sets it apart", "From the ways that most tests take", 60, WholePath::distinction)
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

    /** All about a piece, a sentence to a line. */
    public static String inFull(PathPiece piece) {
        String state = switch (piece.getKind()) {
            case TESTED -> "Taken by " + NumberFormats.count(piece.getTests(), "test") + ".";
            case NEW_BRANCH -> "Untested. It needs an outcome that no test takes. " + nearestInWords(piece);
            case NEW_COMBINATION ->
                "Untested. Tests take each of its outcomes, but none takes them together. " + nearestInWords(piece);
            case IMPOSSIBLE -> "Impossible: its conditions contradict each other, so it needs no test.";
        };
        return String.join(
                "\n",
                state.strip(),
                (piece.isLoop() ? "In a round of the loop on line " + piece.getRegionLine() + ", when: " : "When: ")
                        + (piece.getConditions().isEmpty() ? piece.getDistinction() : piece.getWhen()) + ".",
                "Calls: " + (piece.getCalls().isEmpty() ? "none" : String.join(", ", piece.getCalls())) + ".");
    }

    public static String inFull(WholePath path) {
        String when = path.when(Condition::full);
        return String.join(
                "\n",
                path.isTested()
                        ? "All of it is taken by "
                                + NumberFormats.count(path.tests().getCardinality(), "test")
                                + ", though perhaps in different calls."
                        : "No one test takes all of it.",
                "When: " + (when.isEmpty() ? "always" : when) + ".",
                "Calls: " + path.text() + ".");
    }

    private static @Nullable String nearestOf(PathPiece piece) {
        return piece.getNearestTest() == null ? null : piece.getNearestTest().getId();
    }

    private static String needOf(PathPiece piece) {
        return (piece.getMethod().getEnteredIn() == 0 ? "it runs at all" : piece.getDistinction())
                + (piece.getStandsFor() > 1 ? " (and " + (piece.getStandsFor() - 1) + " alike)" : "");
    }

    /** Names the nearest test and says where it turns off. Empty if there is none. */
    public static String nearestInWords(PathPiece piece) {
        if (piece.getNearestTest() == null) {
            return "";
        }
        return "The nearest test is "
                + ShortNames.withoutPackages(piece.getNearestTest().getId())
                + (piece.getTurnsOffAt() == null
                        ? "."
                        : ", which turns off where this path needs: " + piece.getTurnsOffAt() + ".");
    }
}
