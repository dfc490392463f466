package dev.barbell.ui.views;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.workspace.Target;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.jspecify.annotations.Nullable;

/** The line that says when a result is stale or partial, with links that put that right. */
final class Notes {
    private static final String RESUME = "Resume it";
    private static final String REFRESH = "Refresh it";
    private static final String STATES = "Record with states";
    private static final String MUTATE = "Mutate the changed code";
    private static final String AFFECTED = "Run the affected tests";

    private final Link link;

    Notes(Composite parent, Supplier<@Nullable IJavaProject> project) {
        link = new Link(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(200, SWT.DEFAULT).applyTo(link);
        link.addListener(SWT.Selection, event -> {
            IJavaProject current = project.get();
            if (current != null) {
                Target target = new Target(current, "");
                Jobs.start(
                        "Running the tests of " + current.getElementName(),
                        switch (event.text) {
                            case RESUME -> monitor -> Launches.resume(target, monitor);
                            case REFRESH -> monitor -> Launches.refresh(target, monitor);
                            case STATES -> monitor -> Launches.recordWithStates(target, monitor);
                            case MUTATE -> monitor -> Launches.mutate(target, true, monitor);
                            case AFFECTED -> monitor -> Launches.runAffected(target, monitor);
                            default -> throw new IllegalArgumentException(event.text);
                        });
            }
        });
    }

    void show(List<String> notes) {
        String text = String.join(" ", notes).replace("&", "&&").replace("<", "‹");
        link.setText("⚠ " + text.replaceAll(String.join("|", RESUME, REFRESH, STATES, MUTATE, AFFECTED), "<a>$0</a>"));
        link.setVisible(!text.isEmpty());
        ((GridData) link.getLayoutData()).exclude = text.isEmpty();
        link.requestLayout();
    }
}
