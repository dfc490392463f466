package dev.barbell.ui.reliability;

import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.widgets.Panels;
import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;

/** Asks which campaign to run, and tells of its risk. */
@SuppressWarnings("NullAway.Init") // createDialogArea sets the fields.
final class CampaignDialog extends Dialog {
    private static final int PERCENT = 100;
    private static final int MOST_MINUTES = 6000;
    private static final int MOST_MEGABYTES = 65_536;

    private final CriticalPath path;
    private final Consumer<CampaignRequest> start;
    private Button wholePath;
    private Spinner trials;
    private Spinner minutes;
    private Spinner seed;
    private Spinner chosen;
    private Spinner megabytes;
    private Button sockets;

    CampaignDialog(Shell parent, CriticalPath path, Consumer<CampaignRequest> start) {
        super(parent);
        this.path = path;
        this.start = start;
        setBlockOnOpen(false);
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Inject Faults");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Label risk = new Label(area, SWT.WRAP);
        risk.setText(CampaignRequest.RISK + " Finished trials are kept, and the same choices go on with them.");
        GridDataFactory.fillDefaults()
                .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
                .applyTo(risk);
        wholePath = button(
                area,
                SWT.RADIO,
                "All " + NumberFormats.count(path.variables().size(), "variable") + " of the critical &path");
        wholePath.setSelection(true);
        button(
                area,
                SWT.RADIO,
                "&Only the "
                        + path.variables().stream()
                                .filter(PathVariable::usedByRoot)
                                .count() + " that "
                        + ShortNames.ofMethod(path.root().key()) + " uses");
        Composite numbers = Panels.grid(area, 2);
        CampaignRequest.Faults usual = CampaignRequest.Faults.USUAL;
        trials = spinner(
                numbers, "&Trials for each variable:", CampaignRequest.USUAL_TRIALS, 1, CampaignRequest.MOST_TRIALS);
        minutes = spinner(numbers, "&Budget in minutes (0 for none):", 0, 0, MOST_MINUTES);
        seed = spinner(numbers, "S&eed:", (int) usual.seed(), 0, Short.MAX_VALUE);
        chosen = spinner(
                numbers, "Percentage of chosen &values:", (int) Math.round(PERCENT * usual.chosen()), 0, PERCENT);
        megabytes =
                spinner(numbers, "&Heap in MB:", usual.megabytes(), CampaignRequest.LEAST_MEGABYTES, MOST_MEGABYTES);
        sockets = button(area, SWT.CHECK, "Let tests open &sockets, and so send corrupted data");
        return area;
    }

    private static Button button(Composite parent, int style, String label) {
        Button button = new Button(parent, style);
        button.setText(label);
        return button;
    }

    private static Spinner spinner(Composite grid, String label, int value, int least, int most) {
        new Label(grid, SWT.NONE).setText(label);
        Spinner spinner = new Spinner(grid, SWT.BORDER);
        spinner.setValues(value, least, most, 0, 1, 10);
        GridDataFactory.fillDefaults().applyTo(spinner);
        return spinner;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        createButton(parent, IDialogConstants.OK_ID, "&Inject", true);
    }

    @Override
    protected void okPressed() {
        start.accept(CampaignRequest.of(
                path.root().key(),
                wholePath.getSelection(),
                trials.getSelection(),
                new CampaignRequest.Faults(
                        seed.getSelection(),
                        (double) chosen.getSelection() / PERCENT,
                        sockets.getSelection(),
                        megabytes.getSelection()),
                minutes.getSelection() == 0 ? null : Duration.ofMinutes(minutes.getSelection())));
        super.okPressed();
    }
}
