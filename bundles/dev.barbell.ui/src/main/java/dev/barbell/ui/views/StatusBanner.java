package dev.barbell.ui.views;

import dev.barbell.core.run.RunRequest;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.LaunchContext;
import dev.barbell.ui.launch.Launches;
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
final class StatusBanner {
    private static final String RESUME = "Resume it";
    private static final String REFRESH = "Refresh it";
    private static final String STATES = "Record with states";
    private static final String MUTATE = "Mutate the changed code";
    private static final String AFFECTED = "Run the affected tests";

    private final Link link;

    StatusBanner(Composite parent, Supplier<@Nullable IJavaProject> project) {
        link = new Link(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(200, SWT.DEFAULT).applyTo(link);
        link.addListener(SWT.Selection, event -> {
            IJavaProject current = project.get();
            if (current != null) {
                Launches.Task task = switch (event.text) {
                    case RESUME -> launch -> launch.tests().resume();
                    case REFRESH -> launch -> launch.tests().run(launch.request(RunRequest.Flag.REFRESH));
                    case STATES -> launch -> launch.tests().record(true);
                    case MUTATE -> launch -> launch.mutate("", true);
                    case AFFECTED -> LaunchContext::runAffected;
                    default -> throw new IllegalArgumentException(event.text);
                };
                Jobs.start(
                        "Running the tests of " + current.getElementName(),
                        monitor -> Launches.launch(current, task, monitor));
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
