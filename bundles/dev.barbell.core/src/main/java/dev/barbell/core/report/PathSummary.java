package dev.barbell.core.report;

import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.text.NumberFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The totals of some methods' paths. */
public record PathSummary(int methods, int pieces, int untested, int overLimit, int cutShort, int misfits) {
    public static PathSummary of(List<MethodPaths> methods) {
        return new PathSummary(
                methods.size(),
                methods.stream().mapToInt(method -> method.getPieces().size()).sum(),
                methods.stream().mapToInt(MethodPaths::getUntested).sum(),
                count(methods, MethodPaths::isOverLimit),
                count(methods, method -> method.getCutShortIn() > 0),
                count(methods, method -> method.getMisfitIn() > 0));
    }

    private static int count(List<MethodPaths> methods, Predicate<MethodPaths> wanted) {
        return (int) methods.stream().filter(wanted).count();
    }

    public static ResultTable<PathPiece> untestedIn(List<MethodPaths> methods) {
        return new ResultTable<>(
                methods.stream()
                        .flatMap(method -> method.getPieces().stream())
                        .filter(piece -> piece.getTests() == 0)
                        .toList(),
                PathColumns.PIECES);
    }

    public String sentence() {
        return String.format(
                Locale.ROOT,
                "%s in %s, %,d untested.",
                NumberFormats.count(pieces, "piece"),
                NumberFormats.count(methods, "method"),
                untested);
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (overLimit > 0) {
            notes.add("Tracked by calls alone, for having too many pieces: " + NumberFormats.count(overLimit, "method")
                    + ".");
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
