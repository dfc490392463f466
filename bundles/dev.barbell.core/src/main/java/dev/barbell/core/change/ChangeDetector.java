package dev.barbell.core.change;

import com.google.common.collect.Lists;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.core.store.Store;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.ExecutedCodeCache;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what has changed since a recording. It may be asked again and again, and reads only the files that differ. */
public final class ChangeDetector {
    private final ExecutedCodeCache executed;
    private final WorkingTree tree;
    private final SourceDiffs diffs;

    public ChangeDetector(Store store, Recording recording) {
        executed = new ExecutedCodeCache(recording);
        Stream<Snapshot> newestFirst =
                Lists.reverse(List.copyOf(recording.snapshots().values())).stream();
        tree = new WorkingTree(
                store, WatchedFiles.ofStored(store, newestFirst.flatMap(snapshot -> snapshot.folders().stream())));
        diffs = new SourceDiffs(new SourceTexts(store));
    }

    /** The files as the last scan saw them. */
    public WorkingTree tree() {
        return tree;
    }

    /** Does the work that the first change would otherwise wait for. */
    public synchronized void prepare() {
        executed.prepare();
    }

    /** Looks at today's files. Whatever differs between them and {@code since} counts as changed too. */
    public synchronized ChangeImpact scan(@Nullable Revision since) throws IOException {
        tree.scan();
        return ofLastScan(since, null);
    }

    /** As of the last scan. */
    public synchronized MainTexts mainTexts() {
        return MainTexts.of(tree);
    }

    /** Looks at today's files and parses the edits, for a later {@link #ofLastScan}. */
    public synchronized void rescan() throws IOException {
        tree.scan();
        List<Snapshot> snapshots = List.copyOf(executed.recording().snapshots().values());
        snapshots.forEach(new ProjectState(diffs, tree, snapshots, null, null)::changesSince);
    }

    /** Until the build has run, its outputs are taken to be those of a snapshot of the same files, if there is one. */
    public synchronized ChangeImpact ofLastScan(@Nullable Revision since, @Nullable BuildState built)
            throws IOException {
        List<Snapshot> snapshots = List.copyOf(executed.recording().snapshots().values());
        return new ChangeImpact(executed, new ProjectState(diffs, tree, snapshots, since, built));
    }
}
