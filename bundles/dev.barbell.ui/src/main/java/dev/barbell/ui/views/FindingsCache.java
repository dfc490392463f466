package dev.barbell.ui.views;

import dev.barbell.core.Findings;
import dev.barbell.core.Ranking;
import dev.barbell.core.Rankings;
import dev.barbell.core.host.Progress;
import dev.barbell.core.reliability.Reliability;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.SurveyCache;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.jspecify.annotations.Nullable;

/** Keeps the findings that were read last, which the views and the markers share, for as long as memory allows. */
public final class FindingsCache {
    private record Entry(Path root, String stamp, Findings findings) {}

    private static SoftReference<@Nullable Entry> last = new SoftReference<>(null);

    private record Surveyed(String stamp, Reliability reliability) {}

    private static SoftReference<@Nullable Surveyed> lastSurveyed = new SoftReference<>(null);

    private FindingsCache() {}

    /** Nothing unless the recorded code has been surveyed. */
    public static synchronized Optional<Reliability> reliabilityOf(IJavaProject project, Progress progress)
            throws IOException {
        Path root = new Target(project, "").root();
        Optional<Findings> findings = of(project, progress);
        String stamp = new SurveyCache(new Store(root)).stamp();
        Surveyed kept = lastSurveyed.get();
        if (kept != null
                && kept.stamp().equals(stamp)
                && findings.equals(Optional.of(kept.reliability().findings()))) {
            return Optional.of(kept.reliability());
        }
        Optional<Reliability> read = findings.flatMap(found -> Reliability.read(root, found));
        lastSurveyed = new SoftReference<>(
                read.map(reliability -> new Surveyed(stamp, reliability)).orElse(null));
        return read;
    }

    /** Nothing if the project has no recording with paths. Whether they are stale is as of their first reading. */
    public static synchronized Optional<Findings> of(IJavaProject project, Progress progress) throws IOException {
        Path root = new Target(project, "").root();
        String stamp = Findings.stamp(root);
        Entry entry = last.get();
        if (entry != null && entry.root().equals(root) && entry.stamp().equals(stamp)) {
            return Optional.of(entry.findings());
        }
        Optional<Findings> read = Findings.read(root, progress);
        last = new SoftReference<>(
                read.map(findings -> new Entry(root, stamp, findings)).orElse(null));
        return read;
    }

    /** Also of a recording without paths. Nothing if there is no recording. */
    public static Optional<Ranking> rankingOf(IJavaProject project, Progress progress) throws IOException {
        Optional<Findings> findings = of(project, progress);
        return findings.isPresent()
                ? findings.map(Findings::ranking)
                : new Rankings(new Target(project, "").root()).read(progress);
    }
}
