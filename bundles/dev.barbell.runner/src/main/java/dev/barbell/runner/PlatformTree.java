package dev.barbell.runner;

import dev.barbell.protocol.DiscoveredTest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.TestDescriptor;

/** Takes tests out of the engines' trees, and moves the others, between discovery and execution. */
final class PlatformTree {
    private static final int UNWANTED = Integer.MAX_VALUE;

    private final PlatformTests tests;
    private final Map<String, Integer> places = new HashMap<>();

    /** {@code wanted} are the names of the tests to keep. */
    PlatformTree(PlatformTests tests, Collection<String> wanted) {
        this.tests = tests;
        wanted.forEach(name -> places.put(name, places.size()));
    }

    /** Keeps the engines' own order. */
    void filter(Collection<TestDescriptor> engines) {
        for (TestDescriptor engine : engines) {
            for (TestDescriptor child : new ArrayList<>(engine.getChildren())) {
                if (placeOf(child) == UNWANTED) {
                    engine.removeChild(child);
                } else if (filterBelow(child) && isOf(engine, PlatformTests.VINTAGE)) {
                    // This is when the engine has JUnit 4 apply what was taken out.
                    child.prune();
                }
            }
        }
    }

    /** Returns whether it took anything out. */
    private boolean filterBelow(TestDescriptor node) {
        boolean changed = false;
        if (tests.at(node.getUniqueId().toString()) == null) {
            for (TestDescriptor child : new ArrayList<>(node.getChildren())) {
                changed |= filterBelow(child);
                if (placeOf(child) == UNWANTED) {
                    child.removeFromHierarchy();
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** Puts each engine's classes, and Jupiter's methods, in the order of their first wanted tests. */
    void sort(Collection<TestDescriptor> engines) {
        engines.forEach(engine -> sortBelow(engine, isOf(engine, PlatformTests.JUPITER)));
    }

    private void sortBelow(TestDescriptor node, boolean deep) {
        List<TestDescriptor> found = new ArrayList<>(node.getChildren());
        Map<TestDescriptor, Integer> known = new HashMap<>();
        List<TestDescriptor> sorted = new ArrayList<>(found);
        sorted.sort(Comparator.comparing(child -> known.computeIfAbsent(child, this::placeOf)));
        for (TestDescriptor child : sorted.equals(found) ? Collections.<TestDescriptor>emptyList() : sorted) {
            node.removeChild(child);
            node.addChild(child);
        }
        if (deep) {
            sorted.forEach(child -> sortBelow(child, true));
        }
    }

    private int placeOf(TestDescriptor node) {
        DiscoveredTest test = tests.at(node.getUniqueId().toString());
        if (test != null) {
            return places.getOrDefault(test.name, UNWANTED);
        }
        return node.getChildren().stream().mapToInt(this::placeOf).min().orElse(UNWANTED);
    }

    private static boolean isOf(TestDescriptor engine, String id) {
        return engine.getUniqueId().getEngineId().orElse("").equals(id);
    }
}
