package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.ui.IWorkbenchPage;

/** Runs the tests in their ranked order. */
public final class RunHandler extends ProjectHandler {
    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start(
                "Running the tests of " + target.project().getElementName(), monitor -> Launches.run(target, monitor));
    }
}
