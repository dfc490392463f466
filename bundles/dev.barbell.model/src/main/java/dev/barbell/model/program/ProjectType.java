package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;

/**
 * A class, an interface or a lambda, as far as virtual calls need it.
 *
 * @param supertypes the project's own types among all that it extends or implements, directly or not
 * @param constants those of an enum, in order
 */
public record ProjectType(String name, List<String> supertypes, List<Overriding> overridings, List<String> constants) {
    public ProjectType {
        Objects.requireNonNull(name, "name");
        supertypes = List.copyOf(supertypes);
        overridings = List.copyOf(overridings);
        constants = List.copyOf(constants);
    }

    /** On this type, a call to the method with the key {@code declared} runs the body {@code implementation}. */
    public record Overriding(String declared, String implementation) {
        public Overriding {
            Objects.requireNonNull(declared, "declared");
            Objects.requireNonNull(implementation, "implementation");
        }
    }

    public boolean isA(String type) {
        return name.equals(type) || supertypes.contains(type);
    }
}
