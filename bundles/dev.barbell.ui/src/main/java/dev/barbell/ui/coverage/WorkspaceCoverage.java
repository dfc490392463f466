package dev.barbell.ui.coverage;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.coverage.FileCoverage;
import dev.barbell.model.coverage.SuiteHits;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.ProjectSessions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaModelException;
import org.jspecify.annotations.Nullable;

/** The coverage that all editors and the view show: that of each build's suite, or of one chosen test. */
final class WorkspaceCoverage {
    /** A file's coverage, and the project that has its recording. */
    record OfFile(IJavaProject recorded, SuiteHits hits, FileCoverage file) {}

    private static final Map<Path, TestKey> CHOSEN_TESTS = new ConcurrentHashMap<>();
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();

    /** By build. Typing asks again and again, and only a save or a run changes the answer. */
    private static final Cache<Path, LineCoverage> KNOWN =
            CacheBuilder.newBuilder().softValues().build();

    private static final AtomicInteger CHANGES = new AtomicInteger();

    private WorkspaceCoverage() {}

    /** The listener is called, on any thread, when the coverage may have changed. The result removes it. */
    static Runnable listen(Runnable listener) {
        LISTENERS.add(listener);
        return () -> LISTENERS.remove(listener);
    }

    static void changed() {
        CHANGES.incrementAndGet();
        KNOWN.invalidateAll();
        LISTENERS.forEach(Runnable::run);
    }

    /** With no test, all count again. */
    static void narrow(Path root, @Nullable TestKey test) {
        CHOSEN_TESTS.compute(root, (same, before) -> test);
        changed();
    }

    static Optional<TestKey> chosenTestIn(Path root) {
        return Optional.ofNullable(CHOSEN_TESTS.get(root));
    }

    /** It may take seconds. */
    static synchronized LineCoverage of(Path root, RecordingAnalysis analysis) throws IOException {
        LineCoverage known = KNOWN.getIfPresent(root);
        if (known != null && known.analysis().equals(analysis)) {
            return known;
        }
        int changes = CHANGES.get();
        CHOSEN_TESTS.computeIfPresent(
                root,
                (same, test) -> analysis.recording().tests().stream()
                                .anyMatch(each -> each.test().key().equals(test))
                        ? test
                        : null);
        LineCoverage coverage = analysis.lineCoverage(
                chosenTestIn(root).<Predicate<TestKey>>map(test -> test::equals).orElse(any -> true));
        KNOWN.put(root, coverage);
        if (changes != CHANGES.get()) {
            KNOWN.invalidate(root);
        }
        return coverage;
    }

    /** On the lines of an editor's text. Nothing for a file that no recording has as main code. */
    static Optional<OfFile> of(ICompilationUnit unit, String text) throws IOException, JavaModelException {
        IPath location = unit.getResource() == null ? null : unit.getResource().getLocation();
        IJavaProject recorded =
                location == null ? null : CommandTarget.of(unit).recorded().orElse(null);
        if (location == null || recorded == null) {
            return Optional.empty();
        }
        ProjectSession session = ProjectSessions.of(recorded);
        Optional<RecordingAnalysis> analysis = session.storedAnalysis(Progress.SILENT);
        if (analysis.isEmpty()) {
            return Optional.empty();
        }
        LineCoverage coverage = of(session.root(), analysis.get());
        return coverage.fileWith(
                        SourceFiles.relative(
                                session.root(),
                                location.toFile().getCanonicalFile().toPath()),
                        text)
                .map(file -> new OfFile(recorded, coverage.hits(), file));
    }
}
