package dev.barbell.ui.failures;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.widgets.Panels;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;

/** The item in the status bar. A click opens the Failures view. */
public final class SaveStatusItem extends WorkbenchWindowControlContribution {
    private static final int WIDTH_IN_DIGITS = 20;

    @Override
    protected Control createControl(Composite parent) {
        Composite frame = Panels.grid(parent, 1);
        Label label = new Label(frame, SWT.NONE);
        GridDataFactory.swtDefaults()
                .grab(false, true)
                .hint(WIDTH_IN_DIGITS * Panels.widthOfDigit(label), SWT.DEFAULT)
                .applyTo(label);
        Runnable update = () -> {
            SaveStatus status = SaveStatus.current();
            label.setText(status.text().replace("&", "&&"));
            label.setToolTipText(status.detail().replace("&", "&&"));
        };
        update.run();
        Runnable removal = SaveStatus.listen(() -> Jobs.onUiThread(label, update));
        label.addDisposeListener(event -> removal.run());
        label.addListener(SWT.MouseUp, event -> {
            if (RunOnSave.isOn()) {
                FailuresView.open(getWorkbenchWindow().getActivePage());
            }
        });
        return frame;
    }
}
