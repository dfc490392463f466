package dev.barbell.ui.launch;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.TestOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.run.RunReport;
import dev.barbell.ui.jobs.Messages;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.ProjectSessions;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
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
        if (!mode.equals(ILaunchManager.RUN_MODE) && settings.purpose() != LaunchSettings.Purpose.REPLAY) {
            throw new CoreException(Status.error(
                    "Barbell does not debug a whole suite. Run it, then debug a test from the JUnit view."));
        }
        MonitorProgress progress = new MonitorProgress(monitor);
        try (JUnitViewFeed feed = new JUnitViewFeed(progress::cancel)) {
            ProjectSession session = ProjectSessions.of(project);
            LaunchHost host = new LaunchHost(
                    launch,
                    new LaunchLoader(this, settings),
                    progress,
                    settings.timeLimit(),
                    settings.purpose().showsTests() ? feed.showing(launch) : new TestListener() {});
            TestOperations tests = session.tests(host);
            switch (settings.purpose()) {
                case RECORD -> tests.recordFor(ChosenStrategy.request(project).strategy());
                case RECORD_STATES -> tests.record(true);
                case MUTATE, MUTATE_CHANGED ->
                    Messages.inStatusLine(
                            session.mutation(host).mutate(settings.mutation()).sentence());
                case SURVEY, INJECT, REPLAY -> new GuardingLaunch(settings, launch, project).run(session, host);
                case RESUME -> tests.resume();
                case RUN, REFRESH -> tests.run(settings.request(project));
                case RUN_AFFECTED -> tell(project, tests.run(settings.request(project)));
                case RUN_WITHOUT_REDUNDANT -> tests.runWithoutRedundant(settings.request(project));
            }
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

    /** The JUnit view shows nothing of a run without tests. */
    private static void tell(IJavaProject project, RunReport report) {
        if (report.tests().isEmpty()) {
            Messages.inform("No change affects a test of " + project.getElementName() + ", so none ran.");
        } else {
            Messages.inStatusLine(String.join(" ", report.leftOut().sentences()));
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
