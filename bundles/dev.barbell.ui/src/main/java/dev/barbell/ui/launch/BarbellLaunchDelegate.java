package dev.barbell.ui.launch;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener;
import dev.barbell.ui.jobs.MonitorProgress;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.junit.launcher.JUnitLaunchConfigurationDelegate;

/**
 * JDT's JUnit launch with Barbell's runner in place of JDT's, which cannot order tests across classes. It returns when
 * the tests have ended. A single test that the JUnit view runs or debugs again is left to JDT.
 */
public final class BarbellLaunchDelegate extends JUnitLaunchConfigurationDelegate {
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // One delegate serves all projects' launches.
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        LaunchSettings settings = new LaunchSettings(configuration);
        IJavaProject project = verifyJavaProject(configuration);
        if (settings.isSingleTest()) {
            super.launch(withTestKind(configuration, project), mode, launch, monitor);
            return;
        }

        MonitorProgress progress = new MonitorProgress(monitor);
        try (JUnitViewFeed feed = new JUnitViewFeed(progress::cancel)) {
            LaunchHost host = new LaunchHost(
                    launch, new LaunchLoader(this, settings), progress, settings.timeLimit(), new TestListener() {});
            Launches.taskOf(configuration).run(new LaunchContext(project, settings, host, feed));
            feed.finish();
        } catch (CancellationException | InterruptedException e) {
            progress.cancel();
        } catch (InputException | IOException e) {
            throw new CoreException(Status.error(e.getMessage(), e));
        } finally {
            if (!launch.hasChildren()) {
                // With no process to end, it would count as running for good.
                DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
            }
        }
    }

    private static ILaunchConfiguration withTestKind(ILaunchConfiguration configuration, IJavaProject project)
            throws CoreException {
        int generation = project.findType("org.junit.Test") != null ? 4 : 3;
        if (project.findType("org.junit.platform.commons.JUnitException") != null) {
            generation = 5;
        }
        ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
        copy.setAttribute(LaunchSettings.TEST_KIND, "org.eclipse.jdt.junit.loader.junit" + generation);
        return copy;
    }

    /** JDT would offer to go on despite compile errors. Barbell cannot, and names the first one. */
    @Override
    public boolean finalLaunchCheck(ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
        return true;
    }
}
