package dev.barbell.ui.views;

import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.jspecify.annotations.Nullable;

/** Tells a view of the build that the user has turned to, in an explorer or an editor. */
final class SelectionFollower implements ISelectionListener {
    private final Control view;
    private final Supplier<@Nullable IJavaProject> shown;
    private final Consumer<IJavaProject> onTurn;
    private @Nullable IProject last;
    private int requests;

    /** {@code onTurn} is given the build's lead, on the UI thread. */
    SelectionFollower(Control view, Supplier<@Nullable IJavaProject> shown, Consumer<IJavaProject> onTurn) {
        this.view = view;
        this.shown = shown;
        this.onTurn = onTurn;
    }

    @Override
    public void selectionChanged(@Nullable IWorkbenchPart part, @Nullable ISelection selection) {
        CommandTarget.selectedIn(part, selection)
                .map(target -> target.project().getProject())
                .filter(project -> !project.equals(last) && !(part instanceof ProjectView))
                .ifPresent(project -> {
                    last = project;
                    IJavaProject before = shown.get();
                    turnLater(() -> buildFor(JavaCore.create(project), part instanceof IEditorPart ? before : null));
                });
    }

    /** For a view that has nothing to go by. */
    void turnToAnyBuild() {
        turnLater(() -> WorkspaceBuild.all().stream()
                .min(Comparator.comparing(build -> !ProjectSessions.of(build).hasRecording()))
                .map(WorkspaceBuild::lead));
    }

    /** A command has chosen the build, which an earlier selection must not undo. */
    void overrule() {
        requests++;
        last = null;
    }

    private interface Search {
        Optional<IJavaProject> run() throws IOException, JavaModelException;
    }

    private void turnLater(Search search) {
        int request = ++requests;
        Job job = Jobs.create(
                "Finding the recording",
                monitor -> search.run()
                        .ifPresent(lead -> Jobs.onUiThread(view, () -> {
                            if (request == requests) {
                                onTurn.accept(lead);
                            }
                        })));
        job.setSystem(true);
        job.schedule();
    }

    /** An editor on code that the shown recording has is no reason to leave that. */
    private static Optional<IJavaProject> buildFor(IJavaProject selected, @Nullable IJavaProject shown)
            throws IOException, JavaModelException {
        if (selected.getProject().getLocation() == null
                || (shown != null
                        && shown.exists()
                        && WorkspaceBuild.of(shown).withRequired().contains(selected))) {
            return Optional.empty();
        }
        IJavaProject lead = WorkspaceBuild.of(selected).lead();
        return lead.exists()
                ? Optional.of(new CommandTarget(lead, "").recorded().orElse(lead))
                : Optional.empty();
    }
}
