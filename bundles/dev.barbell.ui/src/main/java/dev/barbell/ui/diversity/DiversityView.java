package dev.barbell.ui.diversity;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;

/** Shows how differently the tests push each part of a project. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class DiversityView extends ProjectView<ScopeSelection> {
    private static final String ID = "dev.barbell.ui.diversity";

    private final IAction counts = new Action("Counts in Editor", IAction.AS_CHECK_BOX) {
        @Override
        public void run() {
            Preferences.set(Preferences.SHOW_COUNTS, isChecked());
        }
    };
    private final IPropertyChangeListener preferenceListener =
            event -> counts.setChecked(Preferences.store().getBoolean(Preferences.SHOW_COUNTS));

    private DiversityPanel panel;
    private volatile Optional<CodeLocation> asked = Optional.empty();

    public DiversityView() {
        super(
                EmptyPage.Offer.toRecord(
                        "This view finds the methods that many tests all run in the same way, where a different test would add most."));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project, CodeLocation location) {
        open(page, ID, DiversityView.class, project, view -> view.asked = Optional.of(location));
    }

    @Override
    protected Control createContent(Composite parent) {
        panel = new DiversityPanel(parent, sources());
        counts.setId("counts");
        ResourceLocator.imageDescriptorFromBundle(getClass(), "icons/diversity.png")
                .ifPresent(counts::setImageDescriptor);
        counts.setToolTipText("Show true and false counts beside each conditional in the editor");
        counts.setChecked(Preferences.store().getBoolean(Preferences.SHOW_COUNTS));
        Preferences.store().addPropertyChangeListener(preferenceListener);
        getViewSite().getActionBars().getToolBarManager().add(counts);
        return panel.control();
    }

    @Override
    protected Optional<ScopeSelection> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        return Optional.of(ScopeSelection.of(DiversityOverview.of(analysis, progress), asked, panel.chosen()));
    }

    @Override
    protected List<String> notesOn(ScopeSelection focus, RecordingAnalysis analysis) throws IOException {
        return Stream.concat(analysis.notes().stream(), focus.overview().zoomProblems().stream())
                .toList();
    }

    @Override
    protected void display(ScopeSelection focus) {
        panel.show(
                focus,
                named(
                        focus.overview().hotSpots().isEmpty()
                                ? "no method has tests that all run it alike, so there is nothing to do here."
                                : "methods that many tests run alike."));
        // A later request has a reading of its own to come.
        asked = asked.equals(focus.location()) ? Optional.empty() : asked;
    }

    @Override
    public void dispose() {
        Preferences.store().removePropertyChangeListener(preferenceListener);
        super.dispose();
    }
}
