package dev.barbell.core.run;

import com.google.common.base.Joiner;
import dev.barbell.core.change.Comparison;
import dev.barbell.core.change.Watched;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignShards;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.Texts;
import dev.barbell.model.change.Impact;
import dev.barbell.model.change.Snapshot;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.Figures;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The runs of all shards, joined into the recording, and their trials into their campaign.
 *
 * @param failed the keys of the tests whose last run failed
 */
public record Merge(int shards, int tests, List<String> failed, int trials) {
    private static final int DEEPEST = 6;

    /**
     * {@code sources} are shards' files, or folders with such files. Nothing changes unless all shards fit together.
     */
    public static Merge into(Path root, List<Path> sources) throws IOException {
        Store store = new Store(root);
        try (Closeable lock = store.lock()) {
            List<Path> files =
                    shardFiles(sources.isEmpty() ? List.of(Files.createDirectories(store.shards())) : sources);
            Predicate<Path> holdsTrials = file -> file.toString().endsWith(CampaignStore.SUFFIX);
            CampaignShards campaign =
                    CampaignShards.read(files.stream().filter(holdsTrials).toList());
            List<Path> runs = files.stream().filter(holdsTrials.negate()).toList();
            Merge ofRuns = runs.isEmpty() ? new Merge(0, 0, List.of(), 0) : ofRuns(root, store, runs);
            int trials = campaign.addTo(new CampaignStore(store));
            for (Path file : files.stream()
                    .filter(file -> file.startsWith(store.shards()))
                    .toList()) {
                Files.delete(file);
            }
            return new Merge(files.size(), ofRuns.tests, ofRuns.failed, trials);
        }
    }

    private static Merge ofRuns(Path root, Store store, List<Path> files) throws IOException {
        try (Journal journal = new Journal(store)) {
            List<Share> shares = new ArrayList<>();
            for (Path file : files) {
                shares.add(journal.replay(file));
            }
            int tests = check(shares);
            Optional<Recording> merged = journal.recording();
            Optional<Recording.Run> run =
                    shares.stream().map(Share::run).filter(Objects::nonNull).findFirst();
            if (merged.isPresent() && run.isPresent()) {
                advance(root, journal, merged.get(), run.get());
            }
            journal.commit();
            return new Merge(
                    shares.size(),
                    tests,
                    merged.stream()
                            .flatMap(recording -> recording.tests().stream()
                                    .filter(test -> test.result().outcome() == Outcome.FAILED)
                                    .map(RecordedTest::test)
                                    .map(recording.ids()::of))
                            .toList(),
                    0);
        }
    }

    private static List<Path> shardFiles(List<Path> sources) throws IOException {
        Set<Path> files = new TreeSet<>();
        for (Path source : sources) {
            if (!Files.exists(source)) {
                throw new InputException(source + " does not exist. Name a shard's file, or a folder that holds some.");
            }
            try (Stream<Path> found = Files.walk(source.toRealPath(), DEEPEST)) {
                found.filter(file -> Files.isRegularFile(file)
                                && (!Files.isDirectory(source)
                                        || file.toString().endsWith(Store.SHARD_SUFFIX)
                                        || isShardOfCampaign(file)))
                        .forEach(files::add);
            }
        }
        if (files.isEmpty()) {
            throw new InputException("There is no " + Store.SHARD_SUFFIX + " or " + CampaignStore.SUFFIX + " file in "
                    + Joiner.on(" or ").join(sources)
                    + ". 'barbell run --shard' and 'barbell inject --shard' write one to " + Store.FOLDER
                    + "/shards.");
        }
        return List.copyOf(files);
    }

    /** A folder may be a whole {@code .barbell}, with merged campaigns in it. */
    private static boolean isShardOfCampaign(Path file) {
        return String.valueOf(file.getFileName()).matches(".*\\d-of-\\d.*\\" + CampaignStore.SUFFIX);
    }

    /** Returns the number of tests. */
    private static int check(List<Share> shares) {
        Share first = shares.get(0);
        if (shares.stream()
                .anyMatch(share -> share.of() != first.of() || !share.snapshot().equals(first.snapshot()))) {
            throw new InputException(
                    "The shards are from different runs: their counts or their sources differ. Remove the old files, or run the shards again.");
        }
        RunRequest.Shard.checkEachOnce(shares.stream().map(Share::number).toList(), first.of());
        Set<String> known =
                shares.stream().flatMap(share -> share.known().stream()).collect(Collectors.toCollection(TreeSet::new));
        int tests = known.size();
        shares.forEach(share -> share.own().forEach(known::remove));
        if (!known.isEmpty()) {
            throw new InputException(
                    "No shard ran " + Figures.count(known.size(), "test method") + ", such as "
                            + known.iterator().next()
                            + ", as the shards started from different recordings. Give them all one --plan from 'barbell plan', and run them again.");
        }
        return tests;
    }

    private static void advance(Path root, Journal journal, Recording merged, Recording.Run run) throws IOException {
        Snapshot snapshot = journal.snapshot(Objects.requireNonNull(run.snapshot()));
        WorkingTree tree = new WorkingTree(root, Watched.ofStored(root, snapshot.folders().stream())).scan();
        tree.keepTextsIn(new Texts(new Store(root)));
        Impact impact = Comparison.impactOn(root, merged);
        boolean whole = merged.tests().stream()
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
