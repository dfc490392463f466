package dev.barbell.core;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.RecordingStatus;
import dev.barbell.core.analysis.RiskAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.injection.CampaignShards;
import dev.barbell.core.mutation.MutationRun;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.core.run.LaunchCache;
import dev.barbell.core.run.ShardMerge;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.ShardFiles;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * An open project, and the only entrance to core. It owns the project's store, its lock and the analysis of its
 * recording. Any thread may use it, and it may be kept for as long as the project is open: it notices what other
 * processes have stored.
 *
 * <p>An operation throws InputException for what the user can put right, and CancellationException when it is
 * cancelled. What had finished by then is kept, and no JVM outlives it.
 */
public final class ProjectSession {
    /** The folder in the project that holds the stored data. */
    public static final String DATA_FOLDER = Store.FOLDER;

    /** Changes whenever reading the project again would give another analysis. */
    private record Stamp(String recording, String mutants, Settings settings) {}

    private record Cached(Stamp stamp, RecordingAnalysis analysis) {}

    private final Store store;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private SoftReference<@Nullable Cached> cached = new SoftReference<>(null);

    /** Reads nothing yet. */
    public ProjectSession(Path root) {
        store = new Store(root);
    }

    public Path root() {
        return store.root();
    }

    /** As {@code barbell.conf} is now. */
    public Settings settings() throws IOException {
        return Settings.of(root());
    }

    /** The listener is called after each operation that may have stored something, on its thread. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** How the build was last seen to start each module's tests on this machine, by the module's name. */
    public Map<String, TestLaunchSettings> observedLaunches() {
        return LaunchCache.lastSeenIn(root());
    }

    /** A POM or Gradle script that has changed since {@link #observedLaunches} were seen. */
    public Optional<Path> scriptChangedSinceLaunches() {
        return LaunchCache.scriptChangedIn(root());
    }

    public boolean hasRecording() {
        return store.hasRecording();
    }

    /** Nothing if there is no recording. */
    public Optional<RecordingStatus> status() throws IOException {
        return store.read().map(RecordingStatus::of);
    }

    /** Nothing if there is no recording. It runs nothing, and reads the recording only if that has changed. */
    public synchronized Optional<RecordingAnalysis> storedAnalysis(Progress progress) throws IOException {
        Stamp stamp = new Stamp(store.stamp(), new MutantStore(store).stamp(), settings());
        Cached known = cached.get();
        if (known != null && known.stamp().equals(stamp)) {
            return Optional.of(known.analysis());
        }
        cached.clear();
        progress.stage("Reading the recording", Progress.UNKNOWN);
        Optional<RecordingAnalysis> read = store.read()
                .map(recording -> new RecordingAnalysis(
                        store,
                        recording,
                        new RiskAnalysis(store).of(recording, stamp.recording(), progress),
                        stamp.settings()));
        read.ifPresent(analysis -> cached = new SoftReference<>(new Cached(stamp, analysis)));
        return read;
    }

    /** Records the tests first if there is no recording. */
    public RecordingAnalysis analysis(BuildHost host) throws IOException, InterruptedException {
        return tests(host).analysis(null);
    }

    public TestOperations tests(BuildHost host) {
        return new TestOperations(this, host.loader(), host, null);
    }

    /** For runs of the affected tests that follow each other, as after saves. */
    public ResidentRunner resident(OrderRequest order) throws IOException {
        return new ResidentRunner(this, order);
    }

    public WatchLoop watch(OrderRequest order, WatchListener listener) {
        return new WatchLoop(this, order, listener);
    }

    public FailureOperations failures(BuildHost host) {
        return new FailureOperations(this, host);
    }

    public MutationOperations mutation(BuildHost host) {
        return new MutationOperations(this, host);
    }

    public ReliabilityOperations reliability(BuildHost host) throws IOException {
        return new ReliabilityOperations(this, host);
    }

    /** Takes over the results in a PIT report of the recorded code. */
    public MutationRun.Summary importMutants(PitImport report, Recording recording) throws IOException {
        try (Closeable lock = lock()) {
            return report.into(store, recording);
        }
    }

    /** Whether the user has ever agreed to inject faults here. */
    public boolean hasCampaigns() {
        return new CampaignStore(store).hasAny();
    }

    /**
     * Joins the runs of all shards into the recording, and their trials into their campaign. Nothing changes unless all
     * fit together.
     *
     * @param sources shards' files, or folders with such files; none for the project's own
     */
    public ShardMerge merge(List<Path> sources) throws IOException {
        try (Closeable lock = lock()) {
            ShardFiles files = ShardFiles.in(store, sources);
            CampaignShards campaign = CampaignShards.read(files.campaigns());
            ShardMerge runs = ShardMerge.into(store, files.runs());
            int trials = campaign.addTo(new CampaignStore(store));
            files.deleteThoseIn(store);
            return new ShardMerge(files.all().size(), runs.tests(), runs.failed(), trials);
        }
    }

    Store store() {
        return store;
    }

    /** All writing happens under this lock, so the listeners are told when it ends. */
    Closeable lock() {
        Closeable lock = store.lock();
        return () -> {
            lock.close();
            listeners.forEach(Runnable::run);
        };
    }
}
