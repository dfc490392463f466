package dev.barbell.agent;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Tells the project's classes from those of libraries. */
final class ProjectClassNames {
    private static volatile Map<String, List<AgentSettings.ProjectClass>> classes = Collections.emptyMap();

    private ProjectClassNames() {}

    static void set(AgentSettings settings) {
        classes = settings.classes;
    }

    /** The name may have dots or slashes. */
    static boolean has(String name) {
        return classes.containsKey(name.replace('.', '/'));
    }
}
