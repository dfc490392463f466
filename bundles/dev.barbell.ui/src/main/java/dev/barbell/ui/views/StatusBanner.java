package dev.barbell.ui.views;

import dev.barbell.ui.launch.LaunchContext;
import dev.barbell.ui.launch.Launches;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;

/** The line that says when a result is stale or partial, with links that put that right. */
final class StatusBanner {
    /** The words in a note that become a link, and what that does. */
    private static final Map<String, Launches.Task> LINKS = Map.of(
            "Resume it", LaunchContext::resume,
            "Refresh it", LaunchContext::refresh,
            "Record with states", LaunchContext::recordWithStates,
            "Mutate the changed code", launch -> launch.mutate("", true),
            "Run the affected tests", LaunchContext::runAffected);

    private final Link link;

    StatusBanner(Composite parent, Consumer<Launches.Task> launcher) {
        link = new Link(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(200, SWT.DEFAULT).applyTo(link);
        link.addListener(SWT.Selection, event -> launcher.accept(Objects.requireNonNull(LINKS.get(event.text))));
    }

    void show(List<String> notes) {
        String text = String.join(" ", notes)
                .replaceAll(" \\((run|record) --\\w+\\)", "")
                .replace("&", "&&")
                .replace("<", "‹");
        link.setText("⚠ " + text.replaceAll(String.join("|", LINKS.keySet()), "<a>$0</a>"));
        link.setVisible(!text.isEmpty());
        ((GridData) link.getLayoutData()).exclude = text.isEmpty();
        link.requestLayout();
    }
}
