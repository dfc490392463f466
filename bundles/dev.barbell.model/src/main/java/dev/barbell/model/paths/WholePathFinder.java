package dev.barbell.model.paths;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.barbell.model.program.FlowInstruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * The first of a tree's whole paths that pass a filter.
 *
 * @param all false if there may be more that pass it
 */
public record WholePathFinder(List<WholePath> paths, boolean all) {
    private static final int MOST_CHOICES = 2_000_000;

    public static WholePathFinder list(PathTree tree, WholePath.Filter filter, int most) {
        Search search = new Search(filter, most);
        search.open.push(new State(
                new Link<>(new Enter(tree), null), null, null, tree.region().entered()));
        return search.run();
    }

    private record Link<T>(T head, @Nullable Link<T> tail) {}

    private static <T> List<T> reversed(@Nullable Link<T> last) {
        Deque<T> all = new ArrayDeque<>();
        for (Link<T> link = last; link != null; link = link.tail()) {
            all.push(link.head());
        }
        return List.copyOf(all);
    }

    private sealed interface Task {}

    private record Say(String word) implements Task {}

    private record Enter(PathTree tree) implements Task {}

    private record Choose(List<PathTree> callees) implements Task {}

    private record State(
            @Nullable Link<Task> toDo,
            @Nullable Link<String> words,
            @Nullable Link<WholePath.Part> parts,
            RoaringBitmap tests) {}

    /** Depth first, on a stack of its own, as a path may have thousands of parts. */
    private static final class Search {
        private final WholePath.Filter filter;
        private final int most;
        private final Deque<State> open = new ArrayDeque<>();
        private final List<WholePath> found = new ArrayList<>();

        Search(WholePath.Filter filter, int most) {
            this.filter = filter;
            this.most = most;
        }

        WholePathFinder run() {
            for (int choices = 0; !open.isEmpty() && found.size() <= most && choices < MOST_CHOICES; choices++) {
                State state = open.pop();
                if (filter == WholePath.Filter.TESTED && state.tests().isEmpty()) {
                    continue;
                }
                if (state.toDo() != null) {
                    advance(state, state.toDo().head(), state.toDo().tail());
                } else if (filter != WholePath.Filter.UNTESTED || state.tests().isEmpty()) {
                    String text = String.join(" ", reversed(state.words()))
                            .replace(" [ ]", "")
                            .replace(" [ ", "[")
                            .replace(" ]", "]");
                    found.add(new WholePath(text.isEmpty() ? "no call" : text, reversed(state.parts()), state.tests()));
                }
            }
            return new WholePathFinder(found.stream().limit(most).toList(), open.isEmpty() && found.size() <= most);
        }

        private void advance(State state, Task task, @Nullable Link<Task> rest) {
            if (task instanceof Say say) {
                open.push(new State(rest, new Link<>(say.word(), state.words()), state.parts(), state.tests()));
            } else if (task instanceof Choose choose) {
                for (int i = choose.callees().size() - 1; i >= 0; i--) {
                    PathTree callee = choose.callees().get(i);
                    Link<Task> toDo = new Link<>(new Enter(callee), rest);
                    if (choose.callees().size() > 1) {
                        toDo = new Link<>(new Say(callee.region().name() + ":"), toDo);
                    }
                    open.push(new State(toDo, state.words(), state.parts(), state.tests()));
                }
            } else if (task instanceof Enter enter) {
                enter(state, enter.tree(), rest);
            }
        }

        private void enter(State state, PathTree tree, @Nullable Link<Task> rest) {
            TakenRegion region = tree.region();
            if (region.isOverLimit()) {
                open.push(new State(
                        new Link<>(new Say("…"), rest),
                        state.words(),
                        state.parts(),
                        RoaringBitmap.and(state.tests(), region.entered())));
            }
            for (TakenPiece piece : Iterables.filter(Lists.reverse(region.pieces()), TakenPiece::isPossible)) {
                open.push(new State(
                        tasks(tree, piece.piece().steps(), rest),
                        state.words(),
                        new Link<>(new WholePath.Part(tree, piece), state.parts()),
                        RoaringBitmap.and(state.tests(), piece.tests())));
            }
        }

        private static @Nullable Link<Task> tasks(
                PathTree tree, List<FlowInstruction> steps, @Nullable Link<Task> rest) {
            Link<Task> toDo = rest;
            for (int i = steps.size() - 1; i >= 0; i--) {
                List<PathTree> below = tree.below(steps.get(i));
                if (!below.isEmpty()) {
                    toDo = new Link<>(new Say("["), new Link<>(new Choose(below), new Link<>(new Say("]"), toDo)));
                }
                toDo = new Link<>(new Say(tree.region().nameOf(steps.get(i))), toDo);
            }
            return toDo;
        }
    }
}
