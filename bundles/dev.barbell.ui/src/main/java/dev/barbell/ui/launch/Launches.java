package dev.barbell.ui.launch;

import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;

/**
 * Launches a project's tests and waits for their end. As with any launch, editors are saved and the project is built.
 */
public final class Launches {

    private Launches() {}

    public static void record(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.RECORD), monitor);
    }

    public static void recordWithStates(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.RECORD_STATES), monitor);
    }

    /** The target's scope is one of main code. */
    public static void mutate(Target target, boolean changed, IProgressMonitor monitor) throws CoreException {
        ILaunchConfigurationWorkingCopy copy =
                copyFor(target, changed ? LaunchSettings.Purpose.MUTATE_CHANGED : LaunchSettings.Purpose.MUTATE);
        copy.setAttribute(LaunchSettings.MUTATED, target.scope());
        launch(copy, monitor);
    }

    /** Records, refreshes and surveys the project as far as that is needed. */
    public static void survey(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.SURVEY), monitor);
    }

    public static void inject(Target target, CampaignRequest request, IProgressMonitor monitor) throws CoreException {
        ILaunchConfigurationWorkingCopy copy = copyFor(target, LaunchSettings.Purpose.INJECT);
        GuardingLaunch.store(request, copy);
        launch(copy, monitor);
    }

    public static void replay(Target target, String trial, boolean debug, IProgressMonitor monitor)
            throws CoreException {
        ILaunchConfigurationWorkingCopy copy = copyFor(target, LaunchSettings.Purpose.REPLAY);
        copy.setAttribute(GuardingLaunch.TRIAL, trial);
        launch(copy, debug ? ILaunchManager.DEBUG_MODE : ILaunchManager.RUN_MODE, monitor);
    }

    public static void resume(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.RESUME), monitor);
    }

    public static void run(Target target, IProgressMonitor monitor) throws CoreException {
        ILaunchConfigurationWorkingCopy copy = copyFor(target, LaunchSettings.Purpose.RUN);
        copy.setAttribute(LaunchSettings.SCOPE, target.scope());
        launch(copy, monitor);
    }

    /** Runs the tests with these keys. */
    public static void runOnly(Target target, Set<TestKey> keys, IProgressMonitor monitor) throws CoreException {
        ILaunchConfigurationWorkingCopy copy = copyFor(target, LaunchSettings.Purpose.RUN);
        copy.setAttribute(
                LaunchSettings.KEYS, keys.stream().map(TestKey::toString).collect(Collectors.toSet()));
        launch(copy, monitor);
    }

    public static void runAffected(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.RUN_AFFECTED), monitor);
    }

    /** Runs just enough tests to bring the recording up to date. */
    public static void refresh(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.REFRESH), monitor);
    }

    public static void runWithoutRedundant(Target target, IProgressMonitor monitor) throws CoreException {
        launch(copyFor(target, LaunchSettings.Purpose.RUN_WITHOUT_REDUNDANT), monitor);
    }

    private static ILaunchConfigurationWorkingCopy copyFor(Target target, LaunchSettings.Purpose purpose)
            throws CoreException {
        ILaunchConfigurationWorkingCopy copy =
                LaunchSettings.findOrCreate(target.project()).getWorkingCopy();
        copy.setAttribute(LaunchSettings.PURPOSE, purpose.name());
        return copy;
    }

    private static void launch(ILaunchConfigurationWorkingCopy copy, IProgressMonitor monitor) throws CoreException {
        launch(copy, ILaunchManager.RUN_MODE, monitor);
    }

    private static void launch(ILaunchConfigurationWorkingCopy copy, String mode, IProgressMonitor monitor)
            throws CoreException {
        copy.launch(mode, monitor, true);
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
    }

    /** Records the tests unless there is a recording. */
    public static void recordIfNeeded(Target target, IProgressMonitor monitor) throws CoreException, IOException {
        SubMonitor work = SubMonitor.convert(monitor, 100);
        if (ProjectSessions.of(target.project())
                .storedAnalysis(new MonitorProgress(work.split(5)))
                .isEmpty()) {
            record(target, work.split(95));
        }
    }
}
