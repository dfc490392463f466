package dev.barbell.core.run;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.barbell.core.analysis.StoredFailures;
import dev.barbell.core.change.ChangeDetector;
import dev.barbell.core.change.WatchedFiles;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Shard;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.LastRun;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.ShardManifest;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The runs of all shards, joined into the recording, and their trials into their campaign.
 *
 * @param failed the ids of the tests whose last run failed
 */
public record ShardMerge(int shards, int tests, List<String> failed, int trials) {
    /** Joins the runs in these files. The caller holds the store's lock. */
    public static ShardMerge into(Store store, List<Path> files) throws IOException {
        if (files.isEmpty()) {
            return new ShardMerge(0, 0, List.of(), 0);
        }
        try (Journal journal = new Journal(store)) {
            List<ShardManifest> manifests = new ArrayList<>();
            for (Path file : files) {
                manifests.add(journal.replay(file));
            }
            int tests = check(manifests);
            Optional<Recording> merged = journal.recording();
            Optional<Recording.Run> run = manifests.stream()
                    .map(ShardManifest::run)
                    .filter(Objects::nonNull)
                    .findFirst();
            Set<TestKey> unselected = unselectedAfter(store, manifests);
            if (merged.isPresent() && run.isPresent()) {
                advance(store, journal, merged.get(), run.get(), unselected);
            }
            new UnselectedTests(store).write(unselected);
            journal.commit();
            List<String> outsideTests = manifests.stream()
                    .flatMap(manifest -> Stream.ofNullable(manifest.failedOutsideTests()))
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
            new LastRun(
                            Maps.toMap(outsideTests, id -> "The log of its shard has the cause."),
                            List.of("Joined the runs of " + NumberFormats.count(manifests.size(), "shard") + "."))
                    .write(store);
            return new ShardMerge(
                    manifests.size(),
                    tests,
                    Stream.concat(
                                    merged.stream()
                                            .flatMap(recording -> new StoredFailures(store, recording)
                                                    .tests().stream()
                                                            .map(RecordedTest::test)
                                                            .map(recording.ids()::of)),
                                    outsideTests.stream())
                            .toList(),
                    0);
        }
    }

    /** The shard that answers for a test says whether the build still selects it. */
    private static Set<TestKey> unselectedAfter(Store store, List<ShardManifest> manifests) {
        Set<TestKey> unselected = new HashSet<>(new UnselectedTests(store).read());
        manifests.forEach(manifest -> manifest.own().forEach(unselected::remove));
        manifests.forEach(manifest -> unselected.addAll(Objects.requireNonNullElse(manifest.unselected(), List.of())));
        return unselected;
    }

    /** Returns the number of tests. */
    private static int check(List<ShardManifest> manifests) {
        ShardManifest first = manifests.get(0);
        if (manifests.stream()
                .anyMatch(manifest ->
                        manifest.of() != first.of() || !manifest.snapshot().equals(first.snapshot()))) {
            throw new InputException(
                    "The shards are from different runs: their counts or their sources differ. Remove the old files, or run the shards again.");
        }
        Shard.checkEachOnce(Lists.transform(manifests, manifest -> new Shard(manifest.number(), manifest.of())));
        Set<TestKey> known = manifests.stream()
                .flatMap(manifest -> manifest.known().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        int tests = known.size();
        manifests.forEach(manifest -> manifest.own().forEach(known::remove));
        if (!known.isEmpty()) {
            throw new InputException(
                    "No shard ran " + NumberFormats.count(known.size(), "test method") + ", such as "
                            + known.iterator().next()
                            + ", as the shards started from different recordings. Give them all one --plan from 'barbell plan', and run them again.");
        }
        return tests;
    }

    private static void advance(
            Store store, Journal journal, Recording merged, Recording.Run run, Set<TestKey> unselected)
            throws IOException {
        Snapshot snapshot = journal.snapshot(Objects.requireNonNull(run.snapshot()));
        WorkingTree tree = new WorkingTree(store, WatchedFiles.ofStored(store, snapshot.folders().stream())).scan();
        tree.storeTexts();
        ChangeImpact impact = new ChangeDetector(store, merged).scan(null);
        boolean whole = merged.tests().stream()
                .filter(test -> !unselected.contains(test.test().key()))
                .noneMatch(test ->
                        impact.on(test.test()).outdated() && test.result().outcome() != Outcome.FAILED);
        if (whole && tree.digests().equals(snapshot.files())) {
            journal.advance(
                    run,
                    merged.tests().stream()
                            .map(RecordedTest::test)
                            .filter(test -> !impact.on(test).outdated())
                            .map(TestMethod::key)
                            .toList());
        }
    }
}
