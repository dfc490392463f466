package dev.barbell.ui.startup;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.ranking.RankingView;
import dev.barbell.ui.views.BarbellPerspective;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.SourceOpener;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Imports the project that {@code barbell ide} was given. In any other workbench it does nothing. */
public final class ImportAtStartup implements IStartup {
    @Override
    public void earlyStartup() {
        String file = System.getProperty(WorkspaceImport.PROPERTY);
        if (file == null) {
            return;
        }
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            workbench.getIntroManager().closeIntro(workbench.getIntroManager().getIntro());
            for (IWorkbenchWindow window : workbench.getWorkbenchWindows()) {
                window.getActivePage()
                        .setPerspective(
                                workbench.getPerspectiveRegistry().findPerspectiveWithId(BarbellPerspective.ID));
                // The ranking's tables need the width.
                window.getShell().setMaximized(true);
            }
        });
        Jobs.start("Importing the project", monitor -> {
            WorkspaceImport described = WorkspaceImport.read(Path.of(file));
            ResourcesPlugin.getWorkspace()
                    .run(
                            inWorkspace -> {
                                for (WorkspaceImport.Entry module : described.projects()) {
                                    try {
                                        new ProjectImporter(module).importProject();
                                    } catch (IOException e) {
                                        throw new CoreException(
                                                Status.error("Cannot read " + module.folder() + ".", e));
                                    }
                                }
                            },
                            monitor);
            IProject first = ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .getContainerForLocation(
                            IPath.fromOSString(described.projects().get(0).folder()))
                    .getProject();
            showRanking(WorkspaceBuild.of(JavaCore.create(first)), described.recordAtOnce(), monitor);
        });
    }

    /** With the first test in the editor, unless one is open from last time. */
    private static void showRanking(WorkspaceBuild build, boolean record, IProgressMonitor monitor)
            throws CoreException, IOException {
        Display display = PlatformUI.getWorkbench().getDisplay();
        IWorkbenchPage page = display.syncCall(
                () -> PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage());
        if (record) {
            Launches.recordIfNeeded(build.lead(), monitor);
        }
        RankingView.open(page, new CommandTarget(build.lead(), ""));
        Optional<RecordingAnalysis> analysis = ProjectSessions.of(build).storedAnalysis(new MonitorProgress(monitor));
        if (analysis.isPresent() && display.syncCall(() -> page.getEditorReferences().length == 0)) {
            analysis.get().order(OrderRequest.USUAL).tests().stream()
                    .findFirst()
                    .ifPresent(new SourceOpener(build::lead)::openTest);
        }
    }
}
