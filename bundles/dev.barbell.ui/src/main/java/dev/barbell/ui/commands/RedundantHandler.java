package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.markers.Markers;
import dev.barbell.ui.testlists.RedundantView;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.ui.IWorkbenchPage;

/** Lists and marks the redundant tests, after recording if it must. */
public final class RedundantHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Finding the redundant tests of " + target.project().getElementName(), monitor -> {
            Launches.recordIfNeeded(target, monitor);
            RedundantView.open(page, target);
            Markers.refreshLater(target.project().getProject());
        });
    }
}
