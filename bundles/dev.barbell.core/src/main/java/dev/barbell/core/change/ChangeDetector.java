package dev.barbell.core.change;

import com.google.common.collect.Lists;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.Texts;
import dev.barbell.model.change.Exercises;
import dev.barbell.model.change.Impact;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what has changed since a recording. It may be asked again and again, and reads only the files that differ. */
public final class ChangeDetector {
    private final Exercises exercises;
    private final WorkingTree tree;
    private final SourceDiffs diffs;

    public ChangeDetector(Store store, Recording recording) {
        exercises = new Exercises(recording);
        Stream<Snapshot> newestFirst =
                Lists.reverse(List.copyOf(recording.snapshots().values())).stream();
        tree = new WorkingTree(
                store, Watched.ofStored(store, newestFirst.flatMap(snapshot -> snapshot.folders().stream())));
        diffs = new SourceDiffs(new Texts(store));
    }

    /** The files as the last scan saw them. */
    public WorkingTree tree() {
        return tree;
    }

    /** Does the work that the first change would otherwise wait for. */
    public synchronized void prepare() {
        exercises.prepare();
    }

    /** Looks at today's files. Whatever differs between them and {@code since} counts as changed too. */
    public synchronized Impact scan(@Nullable Revision since) throws IOException {
        tree.scan();
        return ofLastScan(since, null);
    }

    /** Until the build has run, its outputs are taken to be those of a snapshot of the same files, if there is one. */
    public synchronized Impact ofLastScan(@Nullable Revision since, @Nullable Built built) throws IOException {
        List<Snapshot> snapshots = List.copyOf(exercises.recording().snapshots().values());
        return new Impact(exercises, new Today(diffs, tree, snapshots, since, built));
    }
}
