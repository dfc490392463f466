package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.ranking.RankingView;
import dev.barbell.ui.views.FindingsCache;
import dev.barbell.ui.views.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the ranking, after recording the tests if there is no recording. */
public final class PrioritizeHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Prioritizing the tests of " + target.project().getElementName(), monitor -> {
            SubMonitor work = SubMonitor.convert(monitor, 100);
            if (FindingsCache.rankingOf(target.project(), new MonitorProgress(work.split(5)))
                    .isEmpty()) {
                Launches.record(target, work.split(95));
            }
            RankingView.open(page, target);
        });
    }
}
