package dev.barbell.ui.startup;

import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.views.BarbellPerspective;
import java.nio.file.Path;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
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
                                    new ProjectImporter(module).importProject();
                                }
                            },
                            monitor);
        });
    }
}
