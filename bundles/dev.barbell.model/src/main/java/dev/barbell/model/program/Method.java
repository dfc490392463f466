package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A method, a constructor, or a class's static or instance initializers taken together.
 *
 * @param signature the name and the erased parameter types, as in {@code add(int,java.lang.Object)}
 * @param lines the lines with code, from the name to the closing brace
 * @param complexity its unique complexity metric, as docs/events.md defines it
 * @param reads the project's fields that it reads, each as {@code package.Class#field}
 * @param bodies its own body, then those of the lambdas and the anonymous and local classes in it
 * @param unresolved the calls whose target the parser could not find
 * @param uninstrumented why it ran without probes, if it did
 */
public record Method(
        String className,
        String signature,
        int lines,
        int complexity,
        List<String> reads,
        List<String> writes,
        List<Body> bodies,
        List<String> unresolved,
        @Nullable String uninstrumented) {
    public static final String CONSTRUCTOR = "<init>";
    public static final String STATIC_INITIALIZER = "<clinit>()";
    public static final String INSTANCE_INITIALIZER = "<fields>()";

    public Method {
        Objects.requireNonNull(className, "className");
        Objects.requireNonNull(signature, "signature");
        reads = List.copyOf(reads);
        writes = List.copyOf(writes);
        bodies = List.copyOf(bodies);
        unresolved = List.copyOf(unresolved);
        if (bodies.isEmpty()) {
            throw new IllegalArgumentException(signature + " has no body");
        }
    }

    public Body body() {
        return bodies.get(0);
    }

    public String key() {
        return className + "#" + signature;
    }

    public Method withoutProbes(String reason) {
        return new Method(className, signature, lines, complexity, reads, writes, bodies, unresolved, reason);
    }
}
