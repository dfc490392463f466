package dev.barbell.core.report.diagram;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a graph shows, before it is laid out. */
public record Diagram(List<Node> nodes, List<Edge> edges, List<Key> legend, boolean downward) {
    public static final Diagram EMPTY = new Diagram(List.of(), List.of(), List.of(), true);

    public enum State {
        PLAIN,
        TESTED,
        UNTESTED
    }

    /** Where a double-click leads. Line 0 is the class itself. */
    public record Source(String className, int line) {}

    /**
     * A box in the graph.
     *
     * @param round whether it starts or ends something, and is not a call or a class
     * @param heat from 0 to 1, which sets its size and colour
     * @param opens whether it can be opened or closed
     */
    public record Node(
            String id,
            String label,
            String tooltip,
            State state,
            boolean round,
            double heat,
            boolean opens,
            @Nullable Source source) {}

    /** {@code weight} is from 0 to 1. */
    public record Edge(String from, String to, String label, String tooltip, State state, double weight) {
        public String id() {
            return idOf(from, to, state);
        }

        public static String idOf(String from, String to) {
            return idOf(from, to, State.PLAIN);
        }

        /** Two nodes may have an edge in each state. */
        static String idOf(String from, String to, State state) {
            return from + " > " + to + (state == State.UNTESTED ? " untested" : "");
        }
    }

    /** An entry of the legend, with a line in that state beside it unless the state is absent. */
    public record Key(@Nullable State line, String meaning) {}
}
