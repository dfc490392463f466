package dev.barbell.model.recording;

import java.util.Map;

/**
 * Digests of what a build has put into its class folders.
 *
 * @param classes by top-level name
 * @param resources by their names on the class path
 */
public record Outputs(Map<String, CompiledType> classes, Map<String, String> resources) {
    public static final Outputs NONE = new Outputs(Map.of(), Map.of());

    public Outputs {
        classes = Map.copyOf(classes);
        resources = Map.copyOf(resources);
    }
}
