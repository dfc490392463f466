package dev.barbell.model.paths;

import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Instruction;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * One way through a region.
 *
 * @param way its steps, with the conditions that lead to them in between. Of several ways with the same steps, this is
 *     one with the fewest conditions
 * @param marks what the probes report for each of those ways
 */
public record Piece(List<Instruction> way, Set<Long> marks) {
    public List<Instruction> steps() {
        return way.stream().filter(Instruction::isStep).toList();
    }

    public List<Condition> conditions() {
        return way.stream().map(Instruction::condition).filter(Objects::nonNull).toList();
    }
}
