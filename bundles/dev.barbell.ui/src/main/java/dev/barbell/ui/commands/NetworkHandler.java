package dev.barbell.ui.commands;

import dev.barbell.ui.network.RiskNetworkView;
import dev.barbell.ui.workspace.Locus;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the risk network of a project or a package, or around a class. */
public final class NetworkHandler extends CodeHandler {
    @Override
    void show(IWorkbenchPage page, IJavaProject project, Locus locus) {
        RiskNetworkView.open(page, project, locus);
    }
}
