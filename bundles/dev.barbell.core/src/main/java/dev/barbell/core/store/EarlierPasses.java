package dev.barbell.core.store;

import com.google.common.collect.Lists;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The passes that later runs on other inputs have replaced, so that going back to those inputs reruns nothing. */
final class EarlierPasses {
    private static final int MOST_SNAPSHOTS = 8;
    private static final int SPARE = 2000;

    /** Tells apart the passes of one test. */
    private record Identity(TestKey key, @Nullable String snapshot, int digests) {
        static Identity of(RecordedTest test) {
            return new Identity(
                    test.test().key(),
                    test.coverage().snapshot(),
                    test.coverage()
                            .inputs()
                            .filter(input -> !input.digest().isEmpty())
                            .collect(Collectors.toSet())
                            .hashCode());
        }
    }

    private final Map<Identity, RecordedTest> passes = new LinkedHashMap<>();

    void add(RecordedTest test) {
        if (test.isKnownToPass() && !test.coverage().dependencies().isEmpty()) {
            Identity identity = Identity.of(test);
            passes.remove(identity);
            passes.put(identity, test);
        }
    }

    /** For a record that is a test's last again. */
    void remove(RecordedTest test) {
        if (!passes.isEmpty()) {
            passes.remove(Identity.of(test));
        }
    }

    /** The newest that fit beside a recording of so many tests, the oldest first. */
    List<RecordedTest> newest(int tests) {
        Set<@Nullable String> snapshots = new HashSet<>();
        List<RecordedTest> kept = new ArrayList<>();
        for (RecordedTest pass : Lists.reverse(List.copyOf(passes.values()))) {
            if (snapshots.size() < MOST_SNAPSHOTS) {
                snapshots.add(pass.coverage().snapshot());
            }
            if (snapshots.contains(pass.coverage().snapshot()) && kept.size() < tests + SPARE) {
                kept.add(pass);
            }
        }
        return Lists.reverse(kept);
    }
}
