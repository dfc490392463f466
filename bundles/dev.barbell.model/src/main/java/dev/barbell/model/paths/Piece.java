package dev.barbell.model.paths;

import dev.barbell.model.program.FlowInstruction;
import java.util.List;
import java.util.Set;

/**
 * One way through a region.
 *
 * @param way its steps, with the conditions that lead to them in between. Of several ways with the same steps, this is
 *     one with the fewest conditions
 * @param marks what the probes report for each of those ways
 */
public record Piece(List<FlowInstruction> way, Set<Long> marks) {
    public List<FlowInstruction> steps() {
        return way.stream().filter(FlowInstruction::isStep).toList();
    }
}
