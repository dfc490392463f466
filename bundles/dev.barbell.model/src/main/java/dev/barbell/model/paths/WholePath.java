package dev.barbell.model.paths;

import dev.barbell.model.program.Condition;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * One way through an entry method, its loops and its open callees.
 *
 * @param text its calls in order, with what a loop or a callee does in brackets
 * @param parts the piece that it takes in each region; none for a region that is over the limit
 * @param tests those that took all its pieces, though perhaps in different calls
 */
public record WholePath(String text, List<Part> parts, RoaringBitmap tests) {
    public record Part(PathTree tree, TakenPiece piece) {
        /** Whether it is in the entry method itself, and not in a callee. */
        public boolean isOfEntry() {
            return !tree.isInCallee();
        }
    }

    public enum Filter {
        ALL,
        TESTED,
        UNTESTED
    }

    public boolean isTested() {
        return !tests.isEmpty();
    }

    public String when(Function<Condition, String> wording) {
        return parts.stream()
                .flatMap(part -> part.piece().way().conditions().stream())
                .map(wording)
                .collect(Collectors.joining(", "));
    }

    /** Its conditions that the ways which most tests take do not meet. */
    public String distinction() {
        String words = parts.stream()
                .map(Part::piece)
                .flatMap(piece -> piece.way().conditions().stream()
                        .filter(condition ->
                                !piece.region().usualPiece().way().conditions().contains(condition)))
                .map(Condition::inCode)
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "the usual way" : words;
    }
}
