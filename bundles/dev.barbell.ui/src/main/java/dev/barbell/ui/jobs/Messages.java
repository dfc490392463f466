package dev.barbell.ui.jobs;

import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Tells the user what to put right. Any thread may call it, and none waits for the answer. */
public final class Messages {
    private Messages() {}

    public static void show(String message) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            MessageDialog dialog = new MessageDialog(
                    workbench.getModalDialogShellProvider().getShell(),
                    "Barbell",
                    null,
                    // A label reads a single ampersand as a mnemonic.
                    message.replace("&", "&&"),
                    MessageDialog.WARNING,
                    0,
                    IDialogConstants.OK_LABEL);
            dialog.setBlockOnOpen(false);
            dialog.open();
        });
    }
}
