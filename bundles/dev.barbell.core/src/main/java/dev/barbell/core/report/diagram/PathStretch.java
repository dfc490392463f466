package dev.barbell.core.report.diagram;

import com.google.common.collect.Iterables;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a piece's way between two steps that are drawn. An absent step is the start or the end of the region.
 *
 * @param pairs each two steps in it that follow each other, also those that are not drawn
 */
record PathStretch(
        @Nullable FlowInstruction from,
        @Nullable FlowInstruction to,
        List<Condition> conditions,
        List<List<FlowInstruction>> pairs) {
    /** Stands for the start and the end in a pair. */
    private static final FlowInstruction BOUNDARY = new FlowInstruction(FlowInstruction.Kind.STOP, 0);

    static List<PathStretch> of(TakenPiece piece, Set<FlowInstruction> notDrawn) {
        List<PathStretch> stretches = new ArrayList<>();
        List<Condition> conditions = new ArrayList<>();
        List<List<FlowInstruction>> pairs = new ArrayList<>();
        FlowInstruction from = null;
        FlowInstruction last = BOUNDARY;
        for (FlowInstruction next : Iterables.concat(piece.way().instructions(), List.of(BOUNDARY))) {
            if (next.condition() != null) {
                conditions.add(next.condition());
                continue;
            }
            pairs.add(List.of(last, next));
            last = next;
            if (!notDrawn.contains(next)) {
                stretches.add(new PathStretch(
                        from, next.isStep() ? next : null, List.copyOf(conditions), List.copyOf(pairs)));
                from = next;
                conditions.clear();
                pairs.clear();
            }
        }
        return stretches;
    }
}
