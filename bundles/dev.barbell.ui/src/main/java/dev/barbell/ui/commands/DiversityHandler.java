package dev.barbell.ui.commands;

import dev.barbell.ui.diversity.DiversityView;
import dev.barbell.ui.workspace.Locus;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the diversity of a project, a package, a class or a method. */
public final class DiversityHandler extends CodeHandler {
    @Override
    void show(IWorkbenchPage page, IJavaProject project, Locus locus) {
        DiversityView.open(page, project, locus);
    }
}
