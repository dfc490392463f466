package dev.barbell.agent;

import java.util.Collections;
import java.util.Set;

/** Tells the project's classes from those of libraries. */
final class ProjectClassNames {
    private static volatile Set<String> names = Collections.emptySet();

    private ProjectClassNames() {}

    static void set(Set<String> internalNames) {
        names = internalNames;
    }

    /** The name may have dots or slashes. */
    static boolean has(String name) {
        return names.contains(name.replace('.', '/'));
    }
}
