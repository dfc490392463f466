package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Region;
import dev.barbell.model.program.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks that the parts of a stored file refer only to parts that it has. It throws as for any damage. */
final class ConsistencyCheck {
    private ConsistencyCheck() {}

    /** @param length that of its line. Each counter takes some of that, so a short line cannot ask for large arrays */
    static SourceFile checked(SourceFile file, int length) {
        List<Body> bodies = file.methods().stream()
                .flatMap(method -> method.bodies().stream())
                .toList();
        Preconditions.checkArgument(bodies.stream().mapToLong(Body::counters).sum() <= length, "too many counters");
        Preconditions.checkArgument(file.path().indexOf('\0') < 0, "no path");
        file.methods()
                .forEach(
                        method -> Preconditions.checkArgument(method.signature().contains("("), "no signature"));
        for (Body body : bodies) {
            countersOf(body).forEach(counter -> Objects.checkIndex(counter, body.counters()));
            body.regions().forEach(region -> checkFlow(body, region.flow()));
        }
        return file;
    }

    private static Stream<Integer> countersOf(Body body) {
        return Stream.of(
                        body.calls().stream().flatMap(call -> call.reachedBy().stream()),
                        body.statements().stream().map(Body.Statement::counter),
                        body.conditionals().stream()
                                .flatMap(each -> Stream.concat(each.whenTrue().stream(), each.whenFalse().stream())),
                        body.switches().stream()
                                .flatMap(each -> each.arms().stream())
                                .map(Body.Switch.Arm::counter),
                        body.regions().stream()
                                .flatMap(region -> region.thrown() == Region.NEVER
                                        ? Stream.of(region.entries())
                                        : Stream.of(region.entries(), region.thrown(), region.thrown() + 1)),
                        body.catches().stream())
                .flatMap(counters -> counters);
    }

    private static void checkFlow(Body body, List<FlowInstruction> flow) {
        for (FlowInstruction instruction : flow) {
            switch (instruction.kind()) {
                case CALL ->
                    Objects.checkIndex(instruction.value(), body.calls().size());
                case LOOP ->
                    Objects.checkIndex(instruction.value(), body.regions().size());
                case FORK, GOTO -> Objects.checkIndex(instruction.value(), flow.size() + 1);
                case WHEN -> Objects.requireNonNull(instruction.condition());
                case MARK, STOP -> {}
            }
        }
    }
}
