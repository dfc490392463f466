package dev.barbell.ui.commands;

import dev.barbell.core.host.InputException;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.ProgramLaunch;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.CommandTarget;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Records a run of a class's Java Application launch as a test case, which has the launch's name. */
final class ProgramChooser {
    private ProgramChooser() {}

    static void chooseAndRecord(CommandTarget target, CodeLocation location, IWorkbenchPage page) {
        try {
            List<ILaunchConfiguration> found = ProgramLaunch.configurationsOf(target.project(), location);
            choose(found, page)
                    .ifPresent(chosen -> Jobs.start(
                            "Recording " + chosen.getName(), monitor -> ProgramLaunch.record(chosen, monitor)));
        } catch (CoreException | InputException e) {
            ErrorDialogs.show(String.valueOf(e.getMessage()));
        }
    }

    private static Optional<ILaunchConfiguration> choose(List<ILaunchConfiguration> found, IWorkbenchPage page) {
        if (found.size() == 1) {
            return Optional.of(found.get(0));
        }
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                page.getWorkbenchWindow().getShell(),
                LabelProvider.createTextProvider(each -> ((ILaunchConfiguration) each).getName()));
        dialog.setTitle("Record Program Run");
        dialog.setMessage("The Java Application launch to record as a test case:");
        dialog.setElements(found.toArray());
        return dialog.open() == Window.OK
                ? Optional.of((ILaunchConfiguration) dialog.getFirstResult())
                : Optional.empty();
    }
}
