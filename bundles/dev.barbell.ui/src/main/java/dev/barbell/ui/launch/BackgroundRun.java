package dev.barbell.ui.launch;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.Progress;
import dev.barbell.core.host.ProjectBusyException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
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
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;

/** A run of the affected tests that is no launch: it saves no editor, and opens no view, console or dialog. */
public final class BackgroundRun {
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

    private BackgroundRun() {}

    /** Throws {@link ProjectBusyException} while a launch or a command line runs. */
    public static Result affected(WorkspaceBuild build, TestListener listener, IProgressMonitor monitor)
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
            RunReport report = ProjectSessions.of(build)
                    .tests(host)
                    .run(RunRequest.of(OrderRequest.of(Strategy.AUTO), RunRequest.Flag.AFFECTED));
            return new Result(report, report.failures().isEmpty() ? new RunWarnings(build).before() : List.of());
        } finally {
            TURN.writeLock().unlock();
        }
    }

    /** Ends any background run, and lets none start until the result is closed on this thread. */
    static Closeable suspend() {
        Job.getJobManager().cancel(FAMILY);
        TURN.readLock().lock();
        return TURN.readLock()::unlock;
    }
}
