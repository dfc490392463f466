package dev.barbell.model.recording;

import java.util.Map;

/**
 * Digests of what a build has put into its class folders.
 *
 * @param classes by top-level name
 * @param resources by their names on the class path
 */
public record OutputDigests(Map<String, CompiledType> classes, Map<String, String> resources) {
    public static final OutputDigests NONE = new OutputDigests(Map.of(), Map.of());

    public OutputDigests {
        classes = Map.copyOf(classes);
        resources = Map.copyOf(resources);
    }
}
