package dev.barbell.core.report;

import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The totals of some methods' paths. {@code untested} are the new branches and the new combinations. */
public record PathSummary(
        int methods,
        int pieces,
        int untested,
        int newBranches,
        int impossible,
        int overLimit,
        int unproved,
        int cutShort,
        int misfits) {
    /** A method gets so many rows before each other method has had its turn. */
    private static final int ROWS_IN_A_TURN = 2;

    public static PathSummary of(List<MethodPaths> methods) {
        return new PathSummary(
                methods.size(),
                sum(methods, method -> method.getPieces().size()),
                sum(methods, MethodPaths::getUntested),
                sum(methods, MethodPaths::getNewBranches),
                sum(methods, MethodPaths::getImpossible),
                count(methods, MethodPaths::isOverLimit),
                count(methods, MethodPaths::isUnproved),
                count(methods, method -> method.getCutShortIn() > 0),
                count(methods, method -> method.getMisfitIn() > 0));
    }

    private static int sum(List<MethodPaths> methods, ToIntFunction<MethodPaths> figure) {
        return methods.stream().mapToInt(figure).sum();
    }

    private static int count(List<MethodPaths> methods, Predicate<MethodPaths> wanted) {
        return (int) methods.stream().filter(wanted).count();
    }

    /** One of each group of pieces that are alike comes first, new branches before new combinations. */
    public static List<PathPiece> untestedIn(List<MethodPaths> methods) {
        record Row(PathPiece piece, boolean isRepeat, boolean isLate) {}
        List<Row> rows = new ArrayList<>();
        for (MethodPaths method : methods) {
            int listed = 0;
            for (PathPiece piece : method.getPieces()) {
                if (piece.getKind().isUntested()) {
                    boolean leads = piece.getStandsFor() > 0;
                    rows.add(new Row(
                            piece,
                            !leads,
                            leads && piece.getKind() == PieceKind.NEW_BRANCH && ++listed > ROWS_IN_A_TURN));
                }
            }
        }
        return rows.stream()
                .sorted(Comparator.comparing(Row::isRepeat)
                        .thenComparing(row -> row.piece().getKind())
                        .thenComparing(Row::isLate))
                .map(Row::piece)
                .toList();
    }

    /** Only one of each group of pieces that are alike. */
    public static List<PathPiece> leadingIn(List<MethodPaths> methods) {
        return untestedIn(methods).stream()
                .filter(piece -> piece.getStandsFor() > 0)
                .toList();
    }

    /** All of a method's pieces: the untested ones as they are listed, then by their tests, and the impossible ones. */
    public static List<PathPiece> mostTellingFirst(MethodPaths method) {
        return Stream.concat(
                        untestedIn(List.of(method)).stream(),
                        method.getPieces().stream()
                                .filter(piece -> !piece.getKind().isUntested())
                                .sorted(Comparator.comparingInt(piece -> -piece.getTests())))
                .toList();
    }

    /** For a view, which calls a piece a path and does not count the impossible ones. */
    public String inPlainWords() {
        return NumberFormats.count(pieces - impossible, "path") + ", " + untestedInWords();
    }

    public String sentence() {
        return NumberFormats.count(pieces, "piece") + " in " + NumberFormats.count(methods, "method") + ", "
                + untestedInWords()
                + (impossible == 0 ? "" : String.format(Locale.ROOT, ", %,d impossible", impossible)) + ".";
    }

    /** As in "4 untested (3 need a new branch)". */
    private String untestedInWords() {
        return String.format(Locale.ROOT, "%,d untested", untested)
                + (newBranches == 0
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                " (%,d %s a new branch)",
                                newBranches,
                                newBranches == 1 ? "needs" : "need"));
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (overLimit > 0) {
            notes.add("Tracked by calls alone, for having too many pieces: " + NumberFormats.count(overLimit, "method")
                    + ".");
        }
        if (unproved > 0) {
            notes.add(
                    "Not checked for impossible pieces: " + NumberFormats.count(unproved, "method")
                            + ". Either they have too many ways, or their classes are not in the cache, which a new recording fills.");
        }
        if (cutShort > 0) {
            notes.add("An exception cut runs short in " + NumberFormats.count(cutShort, "method")
                    + ". Those runs are unmatched, and test no piece.");
        }
        if (misfits > 0) {
            notes.add("Runs that fit no piece were seen in " + NumberFormats.count(misfits, "method")
                    + ". They are unmatched, and test no piece.");
        }
        return notes;
    }
}
