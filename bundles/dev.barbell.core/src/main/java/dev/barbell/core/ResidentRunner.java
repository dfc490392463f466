package dev.barbell.core;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.SpareJvms;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.TestSuite;
import dev.barbell.core.run.CompilerWarmUp;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.store.Journal;
import dev.barbell.source.compiler.SourceSet;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a project's tests again and again, and does ahead what does not depend on the next edit. Each is an ordinary run
 * with the same verdict. One thread at a time may use it.
 */
public final class ResidentRunner implements Closeable {
    /** The journal of a run that was cancelled or did not compile, and the store's stamp after it. */
    private record Unfinished(Journal journal, String stamp) {}

    private final ProjectSession session;
    private final RunRequest affected;
    private final SpareJvms spares = new SpareJvms();
    private @Nullable PreparedRun prepared;
    private volatile @Nullable Unfinished unfinished;
    private List<SourceSet> mainCode = List.of();
    private boolean compilersAreWarm;

    ResidentRunner(ProjectSession session, OrderRequest order) throws IOException {
        this.session = session;
        affected = RunRequest.of(order, RunRequest.Flag.AFFECTED, RunRequest.Flag.WATCHED);
    }

    public RunReport runAffected(BuildHost host) throws IOException, InterruptedException {
        return run(affected, host);
    }

    RunReport runAll(BuildHost host) throws IOException, InterruptedException {
        return run(RunRequest.of(affected.order()), host);
    }

    private RunReport run(RunRequest request, BuildHost host) throws IOException, InterruptedException {
        PreparedRun ready = prepared;
        prepared = null;
        // After a cancelled run, a JVM can still start beside the compiler.
        spares.start();
        return new TestOperations(session, host.loader(), host, this).run(request, ready);
    }

    /** The caller of either holds the store's lock. */
    void keep(Journal uncommitted) throws IOException {
        unfinished = new Unfinished(uncommitted, session.store().stamp());
    }

    Journal openJournal() throws IOException {
        Unfinished last = unfinished;
        unfinished = null;
        return last != null && last.stamp().equals(session.store().stamp())
                ? last.journal().reopened()
                : new Journal(session.store());
    }

    SpareJvms spares() {
        return spares;
    }

    /** The next run is likely to be like the {@code last}. */
    void expect(List<TestSuite> replayed, RunContext last) {
        spares.expect(replayed, last);
        if (!compilersAreWarm) {
            mainCode = last.project().mainCode();
        }
    }

    /**
     * For the time between runs. It starts test JVMs, warms the compilers, and reads the recording. It holds no lock
     * afterwards.
     */
    public void prepare() throws InterruptedException {
        try {
            spares.start();
            if (!compilersAreWarm && !mainCode.isEmpty()) {
                compilersAreWarm = true;
                CompilerWarmUp.on(session.root(), mainCode, spares.jars());
            }
            prepared = PreparedRun.of(session, affected, this::openJournal);
        } catch (IOException | InputException toldByTheNextRun) {
            prepared = null;
        }
    }

    /** Ends the JVMs that wait. */
    @Override
    public void close() throws IOException {
        spares.close();
    }
}
