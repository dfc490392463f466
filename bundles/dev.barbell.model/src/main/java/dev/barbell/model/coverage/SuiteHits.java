package dev.barbell.model.coverage;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** The counts of a suite's traces, for each version of the code that they ran on. */
public final class SuiteHits {
    /** A trace that many tests may share. */
    private static final class Shared {
        final RoaringBitmap tests = new RoaringBitmap();
        boolean holds;
    }

    private final Recording recording;
    private final List<RecordedTest> tests = new ArrayList<>();
    private final RoaringBitmap due = new RoaringBitmap();
    private final Set<CounterHits> versionsOfDueTests = new HashSet<>();
    private final Map<String, CounterHits> newestFirst = new LinkedHashMap<>();

    /** Of the {@code wanted} tests. */
    public SuiteHits(Recording recording, ChangeImpact impact, Predicate<TestKey> wanted) {
        this.recording = recording;
        Lists.reverse(List.copyOf(recording.versions().values()))
                .forEach(program -> newestFirst.put(program.version(), new CounterHits(program)));
        Map<TestKey, RecordedTest> byKey = new LinkedHashMap<>();
        Iterables.concat(recording.tests(), impact.passedBefore())
                .forEach(test -> byKey.put(test.test().key(), test));
        Map<String, SharedCoverage> sharing = new HashMap<>();
        Map<String, Map<Trace, Shared>> shared = new HashMap<>();
        SetMultimap<String, Trace> served = Multimaps.newSetMultimap(new HashMap<>(), Sets::newIdentityHashSet);
        for (RecordedTest test : Maps.filterKeys(byKey, wanted::test).values()) {
            List<TestCoverage> holding = impact.runsThatHold(test);
            boolean holds = !holding.isEmpty();
            if (!holds && test.test().isProgram()) {
                continue;
            }
            int index = tests.size();
            tests.add(test);
            if (!holds) {
                due.add(index);
                versionsOfDueTests.add(hitsOf(test.lastRun().codeVersion()));
            }
            BiConsumer<String, Trace> share = (version, trace) -> {
                Shared users = shared.computeIfAbsent(version, any -> new IdentityHashMap<>())
                        .computeIfAbsent(trace, any -> new Shared());
                users.tests.add(index);
                users.holds |= holds;
            };
            for (TestCoverage run : holds ? holding : List.of(test.lastRun())) {
                CounterHits hits = hitsOf(run.codeVersion());
                run.invocations()
                        .forEach(invocation -> hits.add(invocation.trace(), RoaringBitmap.bitmapOf(index), holds));
                run.shared().forEach(trace -> share.accept(run.codeVersion(), trace));
                sharing.computeIfAbsent(
                                run.codeVersion(), version -> new SharedCoverage(recording, recording.version(version)))
                        .onceOnlyCodeOf(run)
                        .forEach(code -> share.accept(code.codeVersion(), code.trace()));
                run.reliedOn()
                        .filter(trace -> holds && served.put(run.codeVersion(), trace))
                        .forEach(hits::addServed);
            }
        }
        shared.forEach((version, traces) ->
                traces.forEach((trace, users) -> hitsOf(version).add(trace, users.tests, users.holds)));
    }

    private CounterHits hitsOf(String version) {
        return Objects.requireNonNull(newestFirst.get(version), version);
    }

    /** Of the files in any version. */
    public Set<String> paths() {
        return newestFirst.values().stream()
                .flatMap(hits -> hits.paths().stream())
                .collect(Collectors.toSet());
    }

    /** The newest first. */
    List<CounterHits.Placed> versionsOf(String path) {
        return newestFirst.values().stream()
                .flatMap(hits -> hits.fileAt(path).stream())
                .toList();
    }

    Set<CounterHits> versionsOfDueTests() {
        return versionsOfDueTests;
    }

    /** The version of a file that has this digest, or else the newest. */
    public Optional<SourceFile> closestTo(String path, String digest) {
        return versionsOf(path).stream()
                .map(CounterHits.Placed::file)
                .min(Comparator.comparing(file -> !file.digest().equals(digest)));
    }

    public RecordedTest test(int index) {
        return tests.get(index);
    }

    /** The indexes of the tests whose traces no longer hold. */
    public RoaringBitmap due() {
        return due;
    }

    /** False if the recording was stopped early, so that it lacks tests. */
    public boolean hasAllTests() {
        return recording.run().complete();
    }
}
