package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.reliability.ReliabilityView;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/**
 * Shows the critical path of the selected method, or else of the first by priority. It records and surveys first if it
 * must.
 */
public final class ReliabilityHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Analyzing the reliability of " + target.project().getElementName(), monitor -> {
            IJavaProject recorded = target.recorded().orElse(target.project());
            Launches.survey(new Target(recorded, ""), monitor);
            ReliabilityView.open(page, recorded, locus);
        });
    }
}
