package dev.barbell.ui.paths;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.CodeLocation;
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

    private final ISelectionListener follower =
            (part, selection) -> CodeLocation.inEditor(part).ifPresent(this::follow);
    private PathsPanel panel;
    private volatile CodeLocation location = CodeLocation.PROJECT;

    public CallPathsView() {
        super(
                "No call paths yet. Right-click a Java project, class, method or test and choose Barbell > Show Call Paths.");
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
                getSite().getPage().removePostSelectionListener(follower);
                if (isChecked()) {
                    getSite().getPage().addPostSelectionListener(follower);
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
            // Code in a required project is part of the recording that is shown.
            IJavaProject shown = project();
            turnTo(shown != null && shown.isOnClasspath(caret.getKey()) ? shown : caret.getKey());
        }
    }

    @Override
    protected Optional<OfferedMethods> read(IJavaProject from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        return Optional.of(OfferedMethods.of(analysis, location));
    }

    @Override
    protected void display(OfferedMethods choice) {
        panel.show(choice);
    }

    @Override
    public void dispose() {
        getSite().getPage().removePostSelectionListener(follower);
        super.dispose();
    }
}
