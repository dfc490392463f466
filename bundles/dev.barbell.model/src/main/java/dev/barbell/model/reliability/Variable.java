package dev.barbell.model.reliability;

import dev.barbell.model.program.ShortNames;
import java.util.Locale;

/**
 * A field, a parameter or a local variable.
 *
 * @param id {@code package.Class#field}, or {@code package.Class#signature/name} with {@code ~2} for a second one of
 *     that name
 * @param method the key of the method that declares it, or empty for a field
 * @param size in bytes
 */
public record Variable(
        String id,
        String name,
        Kind kind,
        String type,
        int size,
        String className,
        String method,
        String path,
        int line) {
    public enum Kind {
        FIELD,
        PARAMETER,
        LOCAL;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The method, or for a field the class, for people to read. */
    public String home() {
        return method.isEmpty() ? ShortNames.withoutPackages(className) : ShortNames.ofMethod(method);
    }
}
