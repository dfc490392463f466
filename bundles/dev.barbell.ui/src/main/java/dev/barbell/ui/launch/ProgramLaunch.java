package dev.barbell.ui.launch;

import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ID_JAVA_APPLICATION;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.jvm.ProgramCase;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.launching.JavaLaunchDelegate;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Runs a Java Application launch with probes. Its console and its input file work as they do in a plain run. */
public final class ProgramLaunch {
    private ProgramLaunch() {}

    /** Records a launch of a main class at the location as a test case, and asks which if there are several. */
    public static void chooseAndRecord(IJavaProject project, CodeLocation location, IProgressMonitor monitor)
            throws CoreException, IOException, InterruptedException {
        List<ILaunchConfiguration> found = configurationsOf(project, location);
        Optional<ILaunchConfiguration> chosen = found.size() == 1
                ? Optional.of(found.get(0))
                : PlatformUI.getWorkbench().getDisplay().syncCall(() -> choose(found));
        if (chosen.isPresent()) {
            record(chosen.get(), monitor);
        }
    }

    private static Optional<ILaunchConfiguration> choose(List<ILaunchConfiguration> found) {
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
                LabelProvider.createTextProvider(each -> ((ILaunchConfiguration) each).getName()));
        dialog.setTitle("Record Program Run");
        dialog.setMessage("The Java Application launch to record as a test case:");
        dialog.setElements(found.toArray());
        return Optional.ofNullable(dialog.open() == Window.OK ? (ILaunchConfiguration) dialog.getFirstResult() : null);
    }

    /** The launches of the main classes at a location. A class that has none gets one, as Run As would give it. */
    private static List<ILaunchConfiguration> configurationsOf(IJavaProject project, CodeLocation location)
            throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        ILaunchConfigurationType type = launches.getLaunchConfigurationType(ID_JAVA_APPLICATION);
        List<ILaunchConfiguration> found = new ArrayList<>();
        for (ILaunchConfiguration each : launches.getLaunchConfigurations(type)) {
            if (each.getAttribute(ATTR_PROJECT_NAME, "").equals(project.getElementName())
                    && location.holds(each.getAttribute(ATTR_MAIN_TYPE_NAME, ""))) {
                found.add(each);
            }
        }
        if (!found.isEmpty()) {
            return found;
        }
        IType main = location.className().isEmpty()
                ? null
                : project.findType(location.className().replace('$', '.'));
        if (main == null
                || Arrays.stream(main.getMethods())
                        .noneMatch(method -> method.getElementName().equals("main"))) {
            throw new InputException("There is no Java Application launch here. Choose a class with a main method.");
        }
        ILaunchConfigurationWorkingCopy created =
                type.newInstance(null, launches.generateLaunchConfigurationName(main.getElementName()));
        created.setAttribute(ATTR_PROJECT_NAME, project.getElementName());
        created.setAttribute(ATTR_MAIN_TYPE_NAME, location.className());
        return List.of(created.doSave());
    }

    private static void record(ILaunchConfiguration configuration, IProgressMonitor monitor)
            throws CoreException, IOException, InterruptedException {
        JavaLaunchDelegate jdt = new JavaLaunchDelegate();
        IJavaProject project = jdt.verifyJavaProject(configuration);
        if (!jdt.preLaunchCheck(configuration, ILaunchManager.RUN_MODE, new NullProgressMonitor())) {
            return;
        }
        ResourcesPlugin.getWorkspace().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
        ILaunch launch = new Launch(configuration, ILaunchManager.RUN_MODE, null);
        LaunchHost host = new LaunchHost(
                launch,
                new LaunchLoader(jdt, WorkspaceBuild.of(project), new LaunchSettings(configuration)),
                new MonitorProgress(monitor),
                Optional.empty(),
                new TestListener() {});
        ProgramCase program = new ProgramCase(
                jdt.verifyMainTypeName(configuration),
                configuration.getName(),
                List.of(DebugPlugin.parseArguments(jdt.getProgramArguments(configuration))),
                null);
        try (Closeable noBackgroundRun = BackgroundRunner.suspend()) {
            ProjectSessions.of(project).tests(host).record(program);
        }
    }
}
