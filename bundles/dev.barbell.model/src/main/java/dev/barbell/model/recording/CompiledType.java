package dev.barbell.model.recording;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Digests of a top-level class with all that is nested in it. Only {@code bytes} changes with its line numbers.
 *
 * @param source the name of its source file
 * @param head of its modifiers, supertypes and annotations
 * @param declarations of its head, and of its fields and methods without their code
 * @param methods of their code, by name, with their overloads, lambdas and local classes. Initializers have no name
 * @param supertypes the direct ones of the classes that are not local
 */
public record CompiledType(
        String source,
        String bytes,
        String code,
        String head,
        String declarations,
        Map<String, String> methods,
        List<String> supertypes) {
    /** For a class that has changed while tests ran, so that no one knows which version they saw. */
    public static final CompiledType UNKNOWN = new CompiledType("", "?", "?", "?", "?", Map.of(), List.of());

    public CompiledType {
        Stream.of(source, bytes, code, head, declarations).forEach(Objects::requireNonNull);
        methods = Map.copyOf(methods);
        supertypes = List.copyOf(supertypes);
    }
}
