package dev.barbell.model.paths;

import dev.barbell.model.program.Condition;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** A piece and the tests that took it. */
public record TakenPiece(TakenRegion region, Piece piece, RoaringBitmap tests) {
    public boolean isTested() {
        return !tests.isEmpty();
    }

    public List<String> calls() {
        return piece.steps().stream().map(region::nameOf).toList();
    }

    /** As in {@code [loop f5]}. */
    public String text() {
        return "[" + String.join(" ", calls()) + "]";
    }

    /** The line where it parts last from the other pieces. */
    public int line() {
        List<Condition> conditions = piece.conditions();
        return conditions.isEmpty()
                ? region.region().line()
                : conditions.get(conditions.size() - 1).line();
    }

    /** What a test must make true to take it. */
    public String when(Function<Condition, String> wording) {
        if (piece.conditions().isEmpty()) {
            return region.entered().isEmpty() ? "it runs at all" : "it runs to its end";
        }
        return piece.conditions().stream().map(wording).collect(Collectors.joining(", "));
    }
}
