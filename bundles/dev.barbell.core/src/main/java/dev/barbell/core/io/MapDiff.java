package dev.barbell.core.io;

import com.google.common.collect.Sets;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Compares two maps. */
public final class MapDiff {
    private MapDiff() {}

    /** The keys that only one has, or whose values differ, in their order. */
    public static Set<String> keys(Map<String, ?> before, Map<String, ?> after) {
        return new TreeSet<>(Sets.filter(
                Sets.union(before.keySet(), after.keySet()), key -> !Objects.equals(before.get(key), after.get(key))));
    }
}
