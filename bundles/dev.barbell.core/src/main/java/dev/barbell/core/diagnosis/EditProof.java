package dev.barbell.core.diagnosis;

import com.google.common.collect.Multimaps;
import dev.barbell.core.analysis.FailureClues.SuspectEdit;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.TestJvm;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Looks for the fewest edits without which a test passes again. */
final class EditProof {
    private final Reruns reruns;
    private final Map<Set<SuspectEdit>, Optional<TestJvm>> passing = new HashMap<>();
    private boolean failsWithoutAll;
    private boolean isUnsteady;

    EditProof(Reruns reruns) {
        this.reruns = reruns;
    }

    /** Tries the likeliest edit, then its file, then all. Empty if none of those makes it pass, twice. */
    List<SuspectEdit> among(List<SuspectEdit> ranked) throws IOException, InterruptedException {
        List<SuspectEdit> undoable =
                ranked.stream().filter(edit -> edit.hunk() != null).toList();
        List<List<SuspectEdit>> files = List.copyOf(
                Multimaps.asMap(Multimaps.index(undoable, edit -> edit.file().path()))
                        .values());
        if (files.isEmpty()) {
            return List.of();
        }
        List<SuspectEdit> found = undoable.subList(0, 1);
        if (!passesWithout(found)) {
            found = files.get(0);
        }
        if (!passesWithout(found)) {
            if (!passesWithout(undoable)) {
                return List.of();
            }
            found = joined(Bisection.narrowed(files, some -> passesWithout(joined(some))));
        }
        found = Bisection.narrowed(found, this::passesWithout);
        // A test that fails by chance, or only until it has run once, would pass without any edit.
        isUnsteady = reruns.alone() != Outcome.FAILED
                || reruns.on(attempt(found).orElseThrow()).alone() != Outcome.PASSED;
        return isUnsteady ? List.of() : found;
    }

    /** After a search: whether the test has ended differently on the same code. */
    boolean isUnsteady() {
        return isUnsteady;
    }

    private static List<SuspectEdit> joined(List<List<SuspectEdit>> files) {
        return files.stream().flatMap(List::stream).toList();
    }

    private boolean passesWithout(List<SuspectEdit> edits) throws IOException, InterruptedException {
        return attempt(edits).isPresent();
    }

    /** The JVM in which it has passed. */
    private Optional<TestJvm> attempt(List<SuspectEdit> edits) throws IOException, InterruptedException {
        Optional<TestJvm> jvm = passing.get(Set.copyOf(edits));
        if (jvm == null) {
            reruns.context()
                    .host()
                    .progress()
                    .stage("Running it without " + NumberFormats.count(edits.size(), "edit"), Progress.UNKNOWN);
            jvm = new UndoneCopy(reruns.context()).without(edits, reruns.suite().jvm());
            Outcome outcome = jvm.isPresent() ? reruns.on(jvm.get()).alone() : Outcome.SKIPPED;
            failsWithoutAll = outcome == Outcome.FAILED;
            jvm = jvm.filter(any -> outcome == Outcome.PASSED);
            passing.put(Set.copyOf(edits), jvm);
        }
        return jvm;
    }

    /** After a search that has found nothing: whether the test ran, and failed, with every edit undone. */
    boolean failsWithoutAll() {
        return failsWithoutAll;
    }
}
