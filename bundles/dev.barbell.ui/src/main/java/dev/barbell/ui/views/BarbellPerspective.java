package dev.barbell.ui.views;

import java.util.List;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IPlaceholderFolderLayout;

/** Barbell's views under the editor, at the full width that their tables need. */
public final class BarbellPerspective implements IPerspectiveFactory {
    public static final String ID = "dev.barbell.ui.perspective";

    private static final float SIDE = 0.2f;
    private static final float EDITOR_HEIGHT = 0.55f;

    /** Beside a console, which opens as soon as a test prints. */
    private static final float EDITOR_WIDTH = 0.68f;

    private static final List<String> VIEWS =
            List.of("ranking", "coverage", "paths", "network", "redundant", "diversity", "mutants", "reliability");

    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout side = layout.createFolder("side", IPageLayout.LEFT, SIDE, layout.getEditorArea());
        side.addView(JavaUI.ID_PACKAGES);
        side.addPlaceholder("org.eclipse.jdt.junit.ResultView");
        IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, EDITOR_HEIGHT, layout.getEditorArea());
        for (String view : VIEWS) {
            below.addView("dev.barbell.ui." + view);
            layout.addShowViewShortcut("dev.barbell.ui." + view);
        }
        below.addPlaceholder("dev.barbell.ui.runners");
        below.addPlaceholder("dev.barbell.ui.failures");
        IPlaceholderFolderLayout output =
                layout.createPlaceholderFolder("output", IPageLayout.RIGHT, EDITOR_WIDTH, layout.getEditorArea());
        List.of("org.eclipse.ui.console.ConsoleView", IPageLayout.ID_PROBLEM_VIEW, IPageLayout.ID_PROGRESS_VIEW)
                .forEach(output::addPlaceholder);
        layout.addActionSet(IDebugUIConstants.LAUNCH_ACTION_SET);
        // Ctrl+Shift+B works only while its action set is on.
        layout.addActionSet("org.eclipse.debug.ui.breakpointActionSet");
        layout.addActionSet(JavaUI.ID_ACTION_SET);
        layout.addPerspectiveShortcut(JavaUI.ID_PERSPECTIVE);
    }
}
