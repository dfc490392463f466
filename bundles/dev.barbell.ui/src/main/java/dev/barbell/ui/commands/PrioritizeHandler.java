package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.ranking.RankingView;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the ranking, after recording the tests if there is no recording. */
public final class PrioritizeHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Prioritizing the tests of " + target.project().getElementName(), monitor -> {
            Launches.recordIfNeeded(target, monitor);
            RankingView.open(page, target);
        });
    }
}
