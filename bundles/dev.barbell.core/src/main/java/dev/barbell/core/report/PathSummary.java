package dev.barbell.core.report;

import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The totals of some methods' paths. */
public record PathSummary(int methods, int pieces, int untested, int overLimit, int cutShort, int misfits) {
    public static PathSummary of(List<BodyPaths> bodies) {
        return new PathSummary(
                bodies.size(),
                bodies.stream().mapToInt(body -> body.pieces().size()).sum(),
                bodies.stream().mapToInt(body -> body.untested().size()).sum(),
                count(bodies, BodyPaths::isOverLimit),
                count(bodies, body -> !body.cutShort().isEmpty()),
                count(bodies, body -> !body.misfits().isEmpty()));
    }

    private static int count(List<BodyPaths> bodies, Predicate<BodyPaths> wanted) {
        return (int) bodies.stream().filter(wanted).count();
    }

    public String sentence() {
        return String.format(
                Locale.ROOT,
                "%s in %s, %,d untested.",
                Figures.count(pieces, "piece"),
                Figures.count(methods, "method"),
                untested);
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (overLimit > 0) {
            notes.add(
                    "Tracked by calls alone, for having too many pieces: " + Figures.count(overLimit, "method") + ".");
        }
        if (cutShort > 0) {
            notes.add("An exception cut runs short in " + Figures.count(cutShort, "method")
                    + ". Those runs are unmatched, and test no piece.");
        }
        if (misfits > 0) {
            notes.add("Runs that fit no piece were seen in " + Figures.count(misfits, "method")
                    + ". They are unmatched, and test no piece.");
        }
        return notes;
    }
}
