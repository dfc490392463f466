package dev.barbell.core.analysis;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.barbell.core.change.ChangedLines;
import dev.barbell.core.change.MainTexts;
import dev.barbell.core.change.Revision;
import dev.barbell.core.change.WatchedFiles;
import dev.barbell.core.store.LastRun;
import dev.barbell.core.store.SourceTexts;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.coverage.FileCoverage;
import dev.barbell.model.coverage.FileHits;
import dev.barbell.model.coverage.SuiteHits;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.TestKey;
import dev.barbell.source.compare.LineMap;
import dev.barbell.source.compare.StatementLines;
import dev.barbell.source.compare.SyntaxDiff;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The line and branch coverage of today's files. docs/coverage.md says what counts. */
public final class LineCoverage {
    private final RecordingAnalysis analysis;

    private final MainTexts today;
    private final SuiteHits hits;
    private final SourceTexts stored;

    private final Optional<Snapshot> lastRunOn;
    private final List<FileChange> changes;
    private final Supplier<List<FileCoverage>> files = Suppliers.memoize(this::findFiles);

    LineCoverage(RecordingAnalysis analysis, ChangeImpact impact, MainTexts today, Predicate<TestKey> tests) {
        this.analysis = analysis;

        this.today = today;
        changes = impact.files();
        Set<TestKey> unselected = new UnselectedTests(analysis.store()).read();
        hits = new SuiteHits(analysis.recording(), impact, tests.and(test -> !unselected.contains(test)));
        stored = new SourceTexts(analysis.store());
        lastRunOn = analysis.recording().snapshots().values().stream().reduce((earlier, later) -> later);
    }

    public RecordingAnalysis analysis() {
        return analysis;
    }

    public SuiteHits hits() {
        return hits;
    }

    /** Whether no file has changed since the last run with probes. */
    public boolean hasRunOnTodaysFiles() {
        return lastRunOn
                .filter(last -> last.differingFrom(today.digests()).findAny().isEmpty())
                .isPresent();
    }

    /**
     * Whether the build, or code in another language, has changed since then, so that it may have lines that are not
     * listed.
     */
    public boolean mayLackCode() {
        return lastRunOn.stream()
                .flatMap(last -> last.differingFrom(today.digests()))
                .anyMatch(path ->
                        WatchedFiles.isBuildFile(path) || FilenameUtils.isExtension(path, "kt", "groovy", "scala"));
    }

    /** Whether test code has changed since a run left no test out, so that it may have tests that are not recorded. */
    public boolean mayLackTests() {
        Map<String, String> complete =
                analysis.recording().snapshot().map(Snapshot::files).orElse(Map.of());
        return changes.stream()
                .filter(file -> file.role() == FileRole.TEST)
                .map(FileChange::path)
                .anyMatch(path -> today.digests().containsKey(path)
                        && !today.digests().get(path).equals(complete.get(path)));
    }

    /** Nothing unless it has finished, and on today's files. */
    public Optional<LastRun> lastRun() {
        return LastRun.read(analysis.store()).filter(run -> hasRunOnTodaysFiles());
    }

    /** Those with code that the settings report on, by path. */
    public List<FileCoverage> files() {
        return files.get();
    }

    private List<FileCoverage> findFiles() {
        return Sets.union(today.texts().keySet(), hits.paths()).stream()
                .sorted()
                .parallel()
                .flatMap(path -> textOf(path).flatMap(text -> fileWith(path, text)).stream())
                .filter(file -> !file.lines().isEmpty())
                .toList();
    }

    /** Empty for a file in another language, and nothing for one that is gone. */
    public Optional<String> textOf(String path) {
        boolean isOtherLanguage = !path.endsWith(".java") && today.digests().containsKey(path);
        return isOtherLanguage
                ? Optional.of("")
                : Optional.ofNullable(today.texts().get(path));
    }

    /** Only the lines that differ from a revision, and the files that have such lines. */
    public List<FileCoverage> changedSince(Revision revision) throws IOException {
        ChangedLines changes = new ChangedLines(revision, today);
        List<FileCoverage> changed = new ArrayList<>();
        for (String path : new TreeSet<>(revision.changedPaths())) {
            Optional<FileCoverage> file = textOf(path).flatMap(text -> fileWith(path, text));
            if (file.isPresent()) {
                IntPredicate isChanged = changes.in(path);
                changed.add(file.get().only(line -> isChanged.test(line.number())));
            }
        }
        changed.removeIf(file -> file.lines().isEmpty());
        return changed;
    }

    /** On the lines of a text that need not be saved. Nothing for a file that is no main code to report on. */
    public Optional<FileCoverage> fileWith(String path, String text) {
        String digest = SourceFile.digestOf(text);
        SourceFile known = hits.closestTo(path, digest).orElse(null);
        if (!analysis.settings().reportsOn(path)
                || (path.endsWith(".java")
                        && lastRunOn.filter(last -> !last.watches(path)).isPresent())
                || (known == null && !isNew(path))) {
            return Optional.empty();
        } else if (known == null) {
            StatementLines statements = StatementLines.in(text);
            return Optional.of(new FileCoverage(
                    path,
                    statements.packageName(),
                    statements.starts().stream().map(CoveredLine::edited).toList()));
        }
        FileCoverage recorded =
                FileHits.of(hits, known, other -> new SyntaxDiff(textOf(other), textOf(known)).keptLines());
        return Optional.of(
                known.digest().equals(digest) || !path.endsWith(".java")
                        ? recorded
                        : recorded.afterEdits(
                                new LineMap(textOf(known), text)::later,
                                StatementLines.in(text).starts()));
    }

    /** A file that a run has seen and that is in no program is one that the build leaves out. */
    private boolean isNew(String path) {
        return today.texts().containsKey(path)
                && !Objects.equals(
                        lastRunOn.map(last -> last.files().get(path)).orElse(null),
                        today.digests().get(path));
    }

    /** Empty if it is lost, so that no line of it is found in another. */
    private String textOf(SourceFile version) {
        return analysis.recording().snapshots().values().stream()
                .flatMap(snapshot -> Stream.ofNullable(snapshot.files().get(version.path())))
                .distinct()
                .flatMap(digest -> stored.read(digest).stream())
                .filter(text -> SourceFile.digestOf(text).equals(version.digest()))
                .findFirst()
                .orElse("");
    }
}
