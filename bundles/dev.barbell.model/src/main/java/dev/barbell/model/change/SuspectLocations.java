package dev.barbell.model.change;

import java.util.HashMap;
import java.util.Map;

/** Numbers the places where a new fault may be, alike for tests that were recorded at different times. */
final class SuspectLocations {
    static final int WHOLE = -1;
    static final int CALLERS = -2;

    private record Key(String path, String member, int part) {}

    private final Map<Key, TestImpact.FaultCandidate> known = new HashMap<>();
    private final Map<Key, Integer> methods = new HashMap<>();

    /** {@code part} is a counter, or below 0 for the member as a whole. */
    TestImpact.FaultCandidate of(FileChange file, Edit edit, int part, double weight) {
        return known.computeIfAbsent(
                new Key(file.path(), edit.name(), part), key -> new TestImpact.FaultCandidate(known.size(), weight));
    }

    /** For an input that is no Java file. */
    TestImpact.FaultCandidate of(String input) {
        return known.computeIfAbsent(new Key(input, "", WHOLE), key -> new TestImpact.FaultCandidate(known.size(), 1));
    }

    int methodNumber(FileChange file, Edit edit) {
        return methods.computeIfAbsent(new Key(file.path(), edit.name(), 0), key -> methods.size());
    }
}
