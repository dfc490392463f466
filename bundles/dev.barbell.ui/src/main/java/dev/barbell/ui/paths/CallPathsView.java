package dev.barbell.ui.paths;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Shows the call paths of the methods in a project or a class, or of those that a test entered. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class CallPathsView extends ProjectView<OfferedMethods> {
    private static final String ID = "dev.barbell.ui.paths";

    private final ISelectionListener caretListener =
            (part, selection) -> CodeLocation.inEditor(part).ifPresent(this::follow);
    private PathsPanel panel;
    private volatile CodeLocation location = CodeLocation.PROJECT;

    public CallPathsView() {
        super(EmptyPage.Offer.toRecord(
                "This view draws the ways through each method, and shows which of them no test takes."));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project, CodeLocation location) {
        open(page, ID, CallPathsView.class, project, view -> view.location = location);
    }

    @Override
    protected Control createContent(Composite parent) {
        panel = new PathsPanel(parent, sources());
        IAction link = new Action("Link with Editor", IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                getSite().getPage().removePostSelectionListener(caretListener);
                if (isChecked()) {
                    getSite().getPage().addPostSelectionListener(caretListener);
                    CodeLocation.inEditor(getSite().getPage().getActiveEditor()).ifPresent(CallPathsView.this::follow);
                }
            }
        };
        link.setId("link");
        link.setImageDescriptor(
                PlatformUI.getWorkbench().getSharedImages().getImageDescriptor(ISharedImages.IMG_ELCL_SYNCED));
        getViewSite().getActionBars().getToolBarManager().add(link);
        return panel.control();
    }

    private void follow(Map.Entry<IJavaProject, CodeLocation> caret) {
        if (!caret.getValue().method().isEmpty() && !caret.getValue().equals(location)) {
            location = caret.getValue();
            reload();
        }
    }

    @Override
    protected void resetScope() {
        location = CodeLocation.PROJECT;
    }

    @Override
    protected Optional<OfferedMethods> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        return Optional.of(OfferedMethods.of(analysis, location));
    }

    @Override
    protected void display(OfferedMethods choice) {
        panel.show(choice, named(choice.summary()));
    }

    @Override
    public void dispose() {
        getSite().getPage().removePostSelectionListener(caretListener);
        super.dispose();
    }
}
