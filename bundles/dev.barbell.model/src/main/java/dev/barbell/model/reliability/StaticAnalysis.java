package dev.barbell.model.reliability;

import dev.barbell.model.program.Program;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the sources of one {@link Program} say of methods and data. Values are numbered. Each is a variable, or a
 * nameless one such as an argument, a result or the conditions under which a statement runs.
 */
public record StaticAnalysis(String codeVersion, List<Routine> routines, Map<Integer, Variable> variables) {
    /**
     * A method with its lambdas and inner classes, or a class's initializers.
     *
     * @param metrics absent for initializers
     */
    public record Routine(
            String path,
            String key,
            @Nullable MethodMetrics metrics,
            List<Integer> parameters,
            int result,
            List<Access> accesses,
            List<Link> links,
            List<Call> calls) {}

    /** It happens as often as the program's {@code counters} add up to. */
    public record Access(int value, boolean writes, List<Integer> counters) {}

    /** The sources affect the target, if one of the counters has moved or there are none. */
    public record Link(int target, List<Integer> sources, List<Integer> counters) {}

    /** {@code target} is the key of the declaration that the compiler chose. */
    public record Call(String target, List<Integer> arguments, int result, List<Integer> counters) {}
}
