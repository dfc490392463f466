package dev.barbell.core.analysis;

import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import dev.barbell.core.change.EditedFile;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.model.failures.Spectrum;
import dev.barbell.model.failures.StackTrace;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestResult;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.roaringbitmap.RoaringBitmap;

/** Finds the clues to a recording's failures. It runs nothing. */
public final class FailureAnalysis {
    private static final int MOST_STATEMENTS = 5;

    private final Recording recording;
    private final WorkingTree tree;
    private final Map<TestKey, RecordedTest> tests;
    private final Map<String, Spectrum> spectra = new HashMap<>();
    private final Map<String, List<EditedFile>> editsBySnapshot = new HashMap<>();
    private final Map<String, EditRanking> rankings = new HashMap<>();
    private final Multimap<String, String> pathsByName;

    /** {@code tree} has been scanned. */
    public FailureAnalysis(Recording recording, WorkingTree tree) {
        this.recording = recording;
        this.tree = tree;
        tests = Maps.uniqueIndex(recording.tests(), test -> test.test().key());
        pathsByName = Multimaps.index(tree.digests().keySet(), FilenameUtils::getName);
    }

    /** Only the stack trace tells of a test that is not recorded. */
    public FailureClues of(TestResult failure) {
        List<StackTrace.Frame> frames = new StackTrace(failure.stackTrace()).frames();
        List<SourceLine> stack =
                frames.stream().flatMap(frame -> lineOf(frame).stream()).toList();
        List<SourceLine> thrownAt = Stream.concat(
                        stack.stream().limit(1),
                        frames.stream()
                                .filter(frame ->
                                        frame.className().equals(failure.test().declaringClass()))
                                .flatMap(frame -> lineOf(frame).stream())
                                .limit(1))
                .distinct()
                .toList();
        RecordedTest test = tests.get(failure.test().key());
        if (test == null) {
            return new FailureClues(thrownAt, List.of(), List.of(), List.of());
        }
        TestCoverage run = test.lastRun();
        Spectrum spectrum = spectra.computeIfAbsent(
                run.codeVersion(), version -> new Spectrum(recording, recording.version(version)));
        EditRanking ranking = rankings.computeIfAbsent(
                String.valueOf(run.snapshot()), id -> new EditRanking(spectrum, filesOf(run), tree));
        List<FailureClues.SuspectEdit> edits =
                ranking.of(test, editsSince(test.coverage()), filesOf(test.coverage()), stack);
        return new FailureClues(
                thrownAt,
                edits,
                launchChanges(test),
                edits.stream().anyMatch(FailureClues.SuspectEdit::used)
                        ? List.of()
                        : statements(spectrum, test, stack));
    }

    /** What both its last pass and its failure have used of the JVM's launch, and found different. */
    private static List<String> launchChanges(RecordedTest test) {
        Set<TestInput> passedOn = test.coverage()
                .inputs()
                .filter(input -> input.kind().isOfLaunch())
                .collect(Collectors.toSet());
        Set<String> names = passedOn.stream().map(TestInput::inWords).collect(Collectors.toSet());
        return test.lastRun()
                .inputs()
                .filter(input -> input.kind().isOfLaunch() && !passedOn.contains(input))
                .map(TestInput::inWords)
                .filter(names::contains)
                .distinct()
                .sorted()
                .toList();
    }

    private Optional<SourceLine> lineOf(StackTrace.Frame frame) {
        return pathsByName.get(frame.fileName()).stream()
                .filter(path -> frame.line() > 0 && NameLookup.endsWith(path, frame.path(), "/"))
                .findFirst()
                .map(path -> new SourceLine(path, frame.line()));
    }

    private Optional<Snapshot> snapshotOf(TestCoverage run) {
        return Optional.ofNullable(run.snapshot()).map(recording.snapshots()::get);
    }

    private Map<String, String> filesOf(TestCoverage run) {
        return snapshotOf(run).map(Snapshot::files).orElse(Map.of());
    }

    /** A test that has never passed has no such run, and goes by the last files on which all tests were up to date. */
    private List<EditedFile> editsSince(TestCoverage pass) {
        return (pass.whole() ? snapshotOf(pass) : recording.snapshot())
                .map(snapshot -> editsBySnapshot.computeIfAbsent(snapshot.id(), id -> EditedFile.since(snapshot, tree)))
                .orElse(List.of());
    }

    /** The best of each body, so that one method does not fill the list. */
    private static List<FailureClues.SuspectLine> statements(
            Spectrum spectrum, RecordedTest test, List<SourceLine> stack) {
        RoaringBitmap ran = spectrum.ranBy(test.test().key());
        Comparator<FailureClues.SuspectLine> likeliestFirst = Comparator.comparingDouble(
                        FailureClues.SuspectLine::score)
                .thenComparing(suspect -> stack.contains(suspect.at()))
                .reversed();
        return spectrum.program().places().stream()
                .filter(place -> ran.contains(place.firstCounter()))
                .flatMap(place -> place.body().statements().stream()
                        .filter(statement -> ran.contains(place.firstCounter() + statement.counter()))
                        .map(statement -> new FailureClues.SuspectLine(
                                new SourceLine(place.file().path(), statement.line()),
                                ShortNames.ofMethod(place.body().key()),
                                spectrum.ochiai(RoaringBitmap.bitmapOf(place.firstCounter() + statement.counter()))))
                        .min(likeliestFirst)
                        .stream())
                .sorted(likeliestFirst)
                .limit(MOST_STATEMENTS)
                .toList();
    }
}
