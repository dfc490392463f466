package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.ranking.RankingView;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.ui.IWorkbenchPage;

/** Records all the project's tests, and shows the new ranking. */
public final class RecordHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Recording the tests of " + target.project().getElementName(), monitor -> {
            Launches.record(target, monitor);
            RankingView.open(page, target);
        });
    }
}
