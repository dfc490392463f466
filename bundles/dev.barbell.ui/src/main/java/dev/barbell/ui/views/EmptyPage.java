package dev.barbell.ui.views;

import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.WorkspaceBuild;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.handlers.IHandlerService;

/** What a view has in place of its data: a message, and a button for the command that gives it some. */
public final class EmptyPage {
    /** {@code purpose} says what the view shows. */
    public record Offer(String purpose, String buttonLabel, String commandId) {
        public static Offer toRecord(String purpose) {
            return new Offer(
                    purpose + " That needs one run of the tests with Barbell's probes.",
                    "&Record Tests",
                    "dev.barbell.ui.record");
        }
    }

    private final Offer offer;
    private final Label message;
    private final Button button;

    EmptyPage(Composite parent, Offer offer, IHandlerService commands) {
        this.offer = offer;
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(12, 12).spacing(0, 10).applyTo(page);
        message = Panels.summary(page);
        button = Panels.button(page, offer.buttonLabel(), () -> {
            try {
                commands.executeCommand(offer.commandId(), null);
            } catch (CommandException e) {
                ErrorDialogs.show("Cannot start that: " + e.getMessage());
            }
        });
        say(offer.purpose() + " Select a Java project to begin.");
    }

    Control control() {
        return message.getParent();
    }

    /** An offer without a label has no button. */
    void offerFor(WorkspaceBuild build) {
        say(build.name() + ": " + offer.purpose());
        button.setVisible(!offer.buttonLabel().isEmpty());
    }

    void say(String text) {
        Panels.say(message, text);
        button.setVisible(false);
    }
}
