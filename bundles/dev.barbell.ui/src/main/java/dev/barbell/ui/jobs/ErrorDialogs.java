package dev.barbell.ui.jobs;

import java.util.Optional;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Tells the user what to put right. Any thread may call it, and none waits for the answer. */
public final class ErrorDialogs {
    private ErrorDialogs() {}

    public static void show(String message) {
        open(message, MessageDialog.WARNING);
    }

    public static void inform(String message) {
        open(message, MessageDialog.INFORMATION);
    }

    /** It stays until the active view or editor has something else to say. */
    public static void inStatusLine(String message) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench
                .getDisplay()
                .asyncExec(() -> Optional.ofNullable(workbench.getActiveWorkbenchWindow())
                        .map(window -> window.getActivePage().getActivePart())
                        .map(part -> part.getSite() instanceof IViewSite view
                                ? view.getActionBars()
                                : ((IEditorSite) part.getSite()).getActionBars())
                        .ifPresent(bars -> bars.getStatusLineManager().setMessage(message)));
    }

    private static void open(String message, int kind) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            MessageDialog dialog = new MessageDialog(
                    workbench.getModalDialogShellProvider().getShell(),
                    "Barbell",
                    null,
                    // A label reads a single ampersand as a mnemonic.
                    message.replace("&", "&&"),
                    kind,
                    0,
                    IDialogConstants.OK_LABEL);
            dialog.setBlockOnOpen(false);
            dialog.open();
        });
    }
}
