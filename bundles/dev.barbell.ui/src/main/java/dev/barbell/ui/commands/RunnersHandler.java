package dev.barbell.ui.commands;

import dev.barbell.ui.testlists.RunnersView;
import dev.barbell.ui.workspace.Locus;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the tests that run a line, a method or a class. */
public final class RunnersHandler extends CodeHandler {
    @Override
    void show(IWorkbenchPage page, IJavaProject project, Locus locus) {
        RunnersView.open(page, project, locus);
    }
}
