package dev.barbell.ui.launch;

import dev.barbell.core.ResidentRunner;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.Progress;
import dev.barbell.core.host.ProjectBusyException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.order.Strategy;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;

/** Runs of a build's affected tests that are no launches: they save no editor, and open no view, console or dialog. */
public final class BackgroundRunner implements Closeable {
    /** The family of the jobs that make such runs. A launch cancels them. */
    public static final Object FAMILY = new Object();

    /** Launches share it, and a background run has it alone. */
    private static final ReadWriteLock TURN = new ReentrantReadWriteLock();

    /** {@code warnings} say why a run without failures may not mean a green build. */
    public record Result(RunReport report, List<String> warnings) {}

    private record QuietHost(
            LaunchLoader loader, Progress progress, Optional<Duration> timeLimit, TestListener listener)
            implements BuildHost {
        @Override
        public void tell(String message) {
            ErrorDialogs.inStatusLine(message);
        }

        @Override
        public Process start(ProcessBuilder jvm, Path log) throws IOException {
            return jvm.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
        }

        @Override
        public String whereOutputIs(Path log) {
            return "in " + log;
        }

        @Override
        public Process startProgram(ProcessBuilder jvm) {
            throw new IllegalStateException("a background run starts only tests");
        }
    }

    private static final List<Runnable> AFTER_LAUNCH = new CopyOnWriteArrayList<>();

    private final ResidentRunner runner;

    public BackgroundRunner(WorkspaceBuild build) throws IOException {
        runner = ProjectSessions.of(build).resident(OrderRequest.of(Strategy.AUTO));
    }

    /** The listener is called whenever a launch has ended, on its thread. */
    public static void afterEachLaunch(Runnable listener) {
        AFTER_LAUNCH.add(listener);
    }

    /** Gets ready for the next save, unless a launch runs. */
    public void prepare() throws InterruptedException {
        if (TURN.writeLock().tryLock()) {
            try {
                runner.prepare();
            } finally {
                TURN.writeLock().unlock();
            }
        }
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    /** Throws {@link ProjectBusyException} while a launch or a command line runs. */
    public Result affected(WorkspaceBuild build, TestListener listener, IProgressMonitor monitor)
            throws CoreException, IOException, InterruptedException {
        if (!TURN.writeLock().tryLock()) {
            throw new ProjectBusyException();
        }
        try {
            LaunchSettings settings = new LaunchSettings(LaunchSettings.findOrCreate(build));
            QuietHost host = new QuietHost(
                    new LaunchLoader(new BarbellLaunchDelegate(), build, settings),
                    new MonitorProgress(monitor),
                    settings.timeLimit(),
                    listener);
            RunReport report = runner.runAffected(host);
            return new Result(report, report.failures().isEmpty() ? new RunWarnings(build).before() : List.of());
        } finally {
            TURN.writeLock().unlock();
        }
    }

    /** Ends any background run, and lets none start until the result is closed on this thread. */
    static Closeable suspend() {
        Job.getJobManager().cancel(FAMILY);
        TURN.readLock().lock();
        return () -> {
            TURN.readLock().unlock();
            AFTER_LAUNCH.forEach(Runnable::run);
        };
    }
}
