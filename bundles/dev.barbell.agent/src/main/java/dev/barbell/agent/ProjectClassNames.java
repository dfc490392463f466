package dev.barbell.agent;

import dev.barbell.protocol.AgentSettings;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the project's classes from those of libraries. */
final class ProjectClassNames {
    private static volatile Map<String, List<AgentSettings.ProjectClass>> classes = Collections.emptyMap();

    private ProjectClassNames() {}

    static void set(AgentSettings settings) {
        classes = settings.classes.stream().collect(Collectors.groupingBy(each -> each.name));
    }

    /** Those of all modules, by their name with slashes. */
    static @Nullable List<AgentSettings.ProjectClass> versionsOf(String name) {
        return classes.get(name);
    }

    /** The name may have dots or slashes. */
    static boolean has(String name) {
        return classes.containsKey(name.replace('.', '/'));
    }
}
