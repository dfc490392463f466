package dev.barbell.ui.launch;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.junit.launcher.JUnitLaunchConfigurationDelegate;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.JavaLaunchDelegate;
import org.jspecify.annotations.Nullable;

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
        WorkspaceBuild build = buildOf(configuration);
        if (settings.isSingleTest()) {
            super.launch(singleTest(settings, build), mode, launch, monitor);
            return;
        }
        MonitorProgress progress = new MonitorProgress(monitor);
        try (Closeable noBackgroundRun = BackgroundRunner.suspend();
                JUnitViewFeed feed = new JUnitViewFeed(progress::cancel)) {
            LaunchHost host = new LaunchHost(
                    launch,
                    new LaunchLoader(this, build, settings),
                    progress,
                    settings.timeLimit(),
                    new TestListener() {});
            Launches.taskOf(configuration).run(new LaunchContext(host, feed));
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

    private WorkspaceBuild buildOf(ILaunchConfiguration configuration) throws CoreException {
        try {
            return WorkspaceBuild.of(verifyJavaProject(configuration));
        } catch (IOException e) {
            throw new CoreException(Status.error(e.getMessage(), e));
        }
    }

    /** The run that the test was in may have covered several projects. */
    private static ILaunchConfiguration singleTest(LaunchSettings settings, WorkspaceBuild launched)
            throws CoreException {
        String className =
                settings.configuration().getAttribute(IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME, "");
        try {
            for (WorkspaceBuild build : launched.withDependents()) {
                IType type = build.findType(className);
                if (type != null) {
                    IJavaProject project = type.getJavaProject();
                    TestLaunchSettings observed =
                            ProjectSessions.of(build).observedLaunches().get(build.moduleName(project));
                    return withTestKind(settings.forModule(project, observed).configuration(), project);
                }
            }
            return withTestKind(settings.configuration(), launched.lead());
        } catch (IOException e) {
            throw new CoreException(Status.error(e.getMessage(), e));
        }
    }

    /** These are saved and built before the launch. */
    @Override
    protected IProject[] getBuildOrder(ILaunchConfiguration configuration, String mode) throws CoreException {
        try {
            return computeReferencedBuildOrder(buildOf(configuration).withDependents().stream()
                    .flatMap(build -> build.members().stream())
                    .map(IJavaProject::getProject)
                    .toArray(IProject[]::new));
        } catch (IOException e) {
            throw new CoreException(Status.error(e.getMessage(), e));
        }
    }

    /** Without JDT's runner, whose place in Eclipse's own folders would become an input of the tests. */
    @Override
    public String[][] getClasspathAndModulepath(ILaunchConfiguration configuration) throws CoreException {
        return new LaunchSettings(configuration).isSingleTest()
                ? super.getClasspathAndModulepath(configuration)
                : new JavaLaunchDelegate().getClasspathAndModulepath(configuration);
    }

    @Override
    public String getVMArguments(ILaunchConfiguration configuration) throws CoreException {
        List<String> fromBuild = new LaunchSettings(configuration).list(LaunchSettings.BUILD_ARGUMENTS);
        return DebugPlugin.renderArguments(fromBuild.toArray(String[]::new), null) + " "
                + super.getVMArguments(configuration);
    }

    @Override
    public String @Nullable [] getEnvironment(ILaunchConfiguration configuration) throws CoreException {
        Map<String, String> fromBuild = configuration.getAttribute(LaunchSettings.BUILD_ENVIRONMENT, Map.of());
        String[] own = super.getEnvironment(configuration);
        if (fromBuild.isEmpty()) {
            return own;
        }
        Map<String, String> all = new HashMap<>(own == null ? System.getenv() : LaunchLoader.environment(own));
        all.putAll(fromBuild);
        return all.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toArray(String[]::new);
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
