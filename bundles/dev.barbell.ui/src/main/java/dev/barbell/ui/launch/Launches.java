package dev.barbell.ui.launch;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.TestSources;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;

/**
 * Starts Barbell's work on a project as an Eclipse launch, and waits for its end. As with any launch, editors are saved
 * and the project is built.
 */
public final class Launches {
    /** What a launch is to do. */
    public interface Task {
        void run(LaunchContext launch) throws CoreException, IOException, InterruptedException;
    }

    /** Never saved. A launch configuration holds only text, so this attribute has a key into {@link #TASKS}. */
    private static final String TASK = "dev.barbell.task";

    /** They outlive their launches, as the JUnit view can repeat one. */
    private static final Cache<String, Task> TASKS =
            CacheBuilder.newBuilder().maximumSize(50).build();

    private Launches() {}

    public static void launch(IJavaProject project, Task task, IProgressMonitor monitor)
            throws CoreException, IOException {
        launch(project, task, ILaunchManager.RUN_MODE, monitor);
    }

    public static void launch(IJavaProject project, Task task, String mode, IProgressMonitor monitor)
            throws CoreException, IOException {
        ILaunchConfigurationWorkingCopy copy =
                LaunchSettings.findOrCreate(WorkspaceBuild.of(project)).getWorkingCopy();
        String key = UUID.randomUUID().toString();
        TASKS.put(key, task);
        copy.setAttribute(TASK, key);
        launch(copy, mode, monitor);
    }

    /** Runs the tests in the target's scope. */
    public static void run(CommandTarget target, IProgressMonitor monitor) throws CoreException, IOException {
        ILaunchConfigurationWorkingCopy copy =
                LaunchSettings.findOrCreate(WorkspaceBuild.of(target.project())).getWorkingCopy();
        copy.setAttribute(LaunchSettings.SCOPE, target.scope());
        launch(copy, ILaunchManager.RUN_MODE, monitor);
    }

    /** Has JDT debug one test, with the settings that Barbell runs it with. */
    public static void debug(WorkspaceBuild build, RankedTest test, IProgressMonitor monitor) throws CoreException {
        ILaunchConfigurationWorkingCopy copy =
                LaunchSettings.findOrCreate(build).copy("Debug " + test.getMethodName());
        copy.setAttribute(
                IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME,
                TestMethod.classIn(test.getKey().name()));
        // A test that is no method, such as a scenario, is debugged with its whole class.
        Optional<IMethod> method = TestSources.find(build, test);
        copy.setAttribute(LaunchSettings.TEST_NAME, method.isEmpty() ? "" : TestSources.nameForJUnit(method.get()));
        launch(copy, ILaunchManager.DEBUG_MODE, monitor);
    }

    /** Records the tests unless there is a recording. */
    public static void recordIfNeeded(IJavaProject project, IProgressMonitor monitor)
            throws CoreException, IOException {
        SubMonitor work = SubMonitor.convert(monitor, 100);
        if (ProjectSessions.of(project)
                .storedAnalysis(new MonitorProgress(work.split(5)))
                .isEmpty()) {
            launch(project, LaunchContext::record, work.split(95));
        }
    }

    /** A configuration that the user has launched has no task, and runs its tests. */
    static Task taskOf(ILaunchConfiguration configuration) throws CoreException {
        Task task = TASKS.getIfPresent(configuration.getAttribute(TASK, ""));
        return task == null ? LaunchContext::run : task;
    }

    private static void launch(ILaunchConfigurationWorkingCopy copy, String mode, IProgressMonitor monitor)
            throws CoreException {
        copy.launch(mode, monitor, true);
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
    }
}
