package dev.barbell.ui.commands;

import dev.barbell.ui.paths.CallPathsView;
import dev.barbell.ui.workspace.Locus;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the call paths of a project, a class, a method or a test. */
public final class CallPathsHandler extends CodeHandler {
    @Override
    void show(IWorkbenchPage page, IJavaProject project, Locus locus) {
        CallPathsView.open(page, project, locus);
    }
}
