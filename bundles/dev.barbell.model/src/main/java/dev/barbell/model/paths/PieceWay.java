package dev.barbell.model.paths;

import com.google.common.collect.Iterables;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The way by which a piece is shown: one that a test took, or else the possible one that asks least of a new test.
 *
 * @param instructions its steps, with the conditions that lead to them in between
 * @param newOutcomes those that it needs and no test takes. They may be of choices that decide on no call
 */
public record PieceWay(PieceKind kind, List<FlowInstruction> instructions, List<Condition> newOutcomes) {
    public List<Condition> conditions() {
        return instructions.stream()
                .map(FlowInstruction::condition)
                .filter(Objects::nonNull)
                .toList();
    }

    /** With the new outcomes, in the order of the code. */
    public List<Condition> allConditions() {
        List<Condition> all = new ArrayList<>(conditions());
        for (Condition outcome : newOutcomes) {
            if (all.stream().noneMatch(outcome::saysTheSameAs)) {
                int later = Iterables.indexOf(all, condition -> condition.line() > outcome.line());
                all.add(later < 0 ? all.size() : later, outcome);
            }
        }
        return all;
    }
}
