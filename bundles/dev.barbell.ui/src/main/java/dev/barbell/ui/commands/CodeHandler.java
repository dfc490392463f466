package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.markers.Markers;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/** A command on the code that is selected or under the caret. It records first if it must. */
abstract class CodeHandler extends ProjectHandler {
    /** Runs in a job, once there is a recording. */
    abstract void show(IWorkbenchPage page, IJavaProject project, Locus locus);

    @Override
    final void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Reading the recording of " + target.project().getElementName(), monitor -> {
            IJavaProject recorded = target.recorded().orElse(target.project());
            Launches.recordIfNeeded(new Target(recorded, ""), monitor);
            show(page, recorded, locus);
            Markers.refreshLater(recorded.getProject());
        });
    }
}
