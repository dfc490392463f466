package dev.barbell.ui.commands;

import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.CommandTarget;
import java.util.Optional;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;

/** Run As > Barbell Tests. */
public final class RunAsShortcut implements ILaunchShortcut {
    @Override
    public void launch(ISelection selection, String mode) {
        run(CommandTarget.selectedIn(null, selection));
    }

    @Override
    public void launch(IEditorPart editor, String mode) {
        run(CommandTarget.selectedIn(editor, null));
    }

    private static void run(Optional<CommandTarget> target) {
        target.ifPresent(tests -> MenuCommand.RUN.start(
                tests,
                CodeLocation.PROJECT,
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage()));
    }
}
