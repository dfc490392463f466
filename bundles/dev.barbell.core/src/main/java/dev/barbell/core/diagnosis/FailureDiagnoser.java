package dev.barbell.core.diagnosis;

import dev.barbell.core.analysis.FailureAnalysis;
import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.analysis.FailureClues.SuspectEdit;
import dev.barbell.core.analysis.FailureClues.SuspectLine;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.change.FileNames;
import dev.barbell.core.change.SharedFiles;
import dev.barbell.core.diagnosis.Diagnosis.Cause;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells why one test has failed: an edit, the order, or chance. */
public final class FailureDiagnoser {
    private static final int EDITS_NAMED = 3;

    private final Recording recording;
    private final TestIds ids;
    private final RecordedTest test;
    private final FailureClues clues;

    public FailureDiagnoser(Recording recording, TestIds ids, RecordedTest test, FailureClues clues) {
        this.recording = recording;
        this.ids = ids;
        this.test = test;
        this.clues = clues;
    }

    /** Of all the recording's failures, on today's files. */
    public static List<Diagnosis> withoutReruns(RecordingAnalysis analysis) throws IOException {
        Recording recording = analysis.recording();
        FailureAnalysis clues =
                new FailureAnalysis(recording, analysis.changes().tree().scan());
        TestIds ids = recording.ids();
        return analysis.failures().tests().stream()
                .map(test -> new FailureDiagnoser(recording, ids, test, clues.of(test.result())).withoutReruns())
                .toList();
    }

    public Diagnosis withoutReruns() {
        return unproved("It has not been run again, so no cause is proved.");
    }

    /** {@code context} has the project's suites. {@code replayable} says that a rerun is as good as the build's. */
    public Diagnosis byReruns(RunContext context, boolean replayable) throws IOException, InterruptedException {
        Project project = context.project();
        Optional<TestSuite> suite = project.suites().stream()
                .filter(each -> project.names().mayBeIn(test.test().suite(), each.id()))
                .findFirst();
        context.host()
                .progress()
                .stage("Running " + ShortNames.withoutPackages(test.test().name()) + " alone", Progress.UNKNOWN);
        Reruns reruns = suite.map(own -> new Reruns(context, own, test)).orElse(null);
        Outcome alone = reruns == null ? Outcome.SKIPPED : reruns.alone();
        if (reruns == null || alone == Outcome.SKIPPED || alone == Outcome.ABORTED) {
            return unproved("It cannot be run by itself.");
        }
        return alone == Outcome.FAILED ? byEdits(reruns) : byOrder(reruns, replayable);
    }

    private Diagnosis byEdits(Reruns reruns) throws IOException, InterruptedException {
        EditProof proof = new EditProof(reruns);
        List<SuspectLine> culprits =
                proof.among(clues.edits()).stream().map(SuspectEdit::suspect).toList();
        if (!culprits.isEmpty()) {
            String named = culprits.stream()
                    .limit(EDITS_NAMED)
                    .map(SuspectLine::inShort)
                    .collect(Collectors.joining(" and "));
            return new Diagnosis(
                    ids.of(test.test()),
                    test.result(),
                    clues,
                    Cause.EDIT,
                    true,
                    culprits,
                    null,
                    "Passes again without your edit" + (culprits.size() > 1 ? "s" : "") + " to " + named
                            + (culprits.size() > EDITS_NAMED
                                    ? " and " + (culprits.size() - EDITS_NAMED) + " more."
                                    : "."));
        } else if (proof.isUnsteady()) {
            return new Diagnosis(
                    ids.of(test.test()),
                    test.result(),
                    clues,
                    Cause.UNKNOWN,
                    false,
                    usedEdits(),
                    null,
                    "It ends differently on the same code. It is flaky, or depends on a file that an earlier run has left.");
        } else if (clues.edits().isEmpty()) {
            return unproved("It fails alone too, and there is no edit to go by.");
        } else if (!proof.failsWithoutAll()
                || clues.edits().stream()
                        .anyMatch(edit -> edit.hunk() != null && edit.file().isNew())) {
            // The classes of a new file stay on the class path, where a scan still finds them.
            return unproved("It fails alone too. Barbell could not undo the edits to prove which is the cause.");
        }
        List<SuspectLine> otherFiles = clues.edits().stream()
                .filter(edit -> edit.hunk() == null)
                .map(SuspectEdit::suspect)
                .toList();
        return new Diagnosis(
                ids.of(test.test()),
                test.result(),
                clues,
                otherFiles.isEmpty() ? Cause.UNKNOWN : Cause.EDIT,
                false,
                otherFiles,
                null,
                "It fails alone too, also without your edits to Java code.");
    }

    private Diagnosis byOrder(Reruns reruns, boolean replayable) throws IOException, InterruptedException {
        reruns.context().host().progress().stage("Running it after the earlier tests", Progress.UNKNOWN);
        TestMethod victim = test.test();
        List<RecordedTest> earlier = recording.tests().stream()
                .filter(other -> other.test().suite().equals(victim.suite())
                        && !other.test().isProgram()
                        && other.test().position() < victim.position()
                        && !other.test().groupKey().equals(victim.groupKey()))
                .sorted(Comparator.comparingInt(other -> other.test().position()))
                .toList();
        Bisection.Experiment<RecordedTest> breaks = some -> !some.isEmpty() && reruns.after(some) == Outcome.FAILED;
        // Those that are known to leave something changed are few, and the likeliest.
        List<RecordedTest> known = earlier.stream()
                .filter(other -> !other.lastRun().leftChanged().isEmpty())
                .toList();
        List<RecordedTest> suspects = breaks.holdsFor(known)
                ? known
                : known.size() < earlier.size() && breaks.holdsFor(earlier) ? earlier : List.of();
        List<RecordedTest> polluters = Bisection.narrowed(suspects, breaks);
        // Only a test that fails there again, and passes alone again, does so for the order.
        if (breaks.holdsFor(polluters) && reruns.alone() == Outcome.PASSED) {
            String polluter = polluters.size() == 1 ? ids.of(polluters.get(0).test()) : null;
            return new Diagnosis(
                    ids.of(victim),
                    test.result(),
                    clues,
                    Cause.ORDER,
                    true,
                    List.of(),
                    polluter,
                    "Passes alone, and fails after "
                            + (polluter != null
                                    ? polluter
                                    : "the " + polluters.size() + " tests from "
                                            + ids.of(polluters.get(0).test()) + " on")
                            + ".");
        }
        return ofPassingRerun(reruns.context().root(), replayable);
    }

    /** For a test that passes both alone and after the earlier tests of its suite. */
    private Diagnosis ofPassingRerun(Path root, boolean replayable) {
        TestMethod victim = test.test();
        Predicate<List<InputDependency>> writes = new SharedFiles(new FileNames(root))
                .writersFor(
                        test.runs().flatMap(run -> run.dependencies().stream()).toList());
        Optional<String> writer = recording.tests().stream()
                .filter(other -> !other.test().suite().equals(victim.suite())
                        && writes.test(other.lastRun().dependencies()))
                .findFirst()
                .map(other -> ids.of(other.test()));
        if (writer.isPresent()) {
            return new Diagnosis(
                    ids.of(victim),
                    test.result(),
                    clues,
                    Cause.ORDER,
                    false,
                    List.of(),
                    writer.get(),
                    "It passes in its own suite, and uses a file that " + writer.get() + " writes in another.");
        } else if (!clues.otherChanges().isEmpty()) {
            return unproved("It passes on a rerun.");
        } else if (replayable && clues.usedEdits().isEmpty()) {
            return new Diagnosis(
                    ids.of(victim),
                    test.result(),
                    clues,
                    Cause.CHANCE,
                    true,
                    List.of(),
                    null,
                    "It ran nothing that changed, and passes on a rerun. It is flaky.");
        }
        return new Diagnosis(
                ids.of(victim),
                test.result(),
                clues,
                Cause.UNKNOWN,
                false,
                usedEdits(),
                null,
                replayable
                        ? "It passes on a rerun. It may be flaky, perhaps through an edit that it runs."
                        : "It passes when Barbell runs it, so it is flaky or depends on how the build runs it.");
    }

    private List<SuspectLine> usedEdits() {
        return clues.usedEdits().stream().map(SuspectEdit::suspect).toList();
    }

    private Diagnosis unproved(String explanation) {
        return new Diagnosis(
                ids.of(test.test()),
                test.result(),
                clues,
                usedEdits().isEmpty() ? Cause.UNKNOWN : Cause.EDIT,
                false,
                usedEdits(),
                null,
                clues.otherChanges().isEmpty()
                        ? explanation
                        : explanation + " Changed since it last passed: " + String.join(", ", clues.otherChanges())
                                + ".");
    }
}
