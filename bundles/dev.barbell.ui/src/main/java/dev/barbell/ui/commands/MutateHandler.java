package dev.barbell.ui.commands;

import dev.barbell.model.program.Names;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.mutants.MutantsView;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Runs PIT on the selected code, or on the changed code, and shows the result. */
public final class MutateHandler extends ProjectHandler implements IExecutableExtension {
    private boolean changed;

    /** {@code plugin.xml} has {@code :changed} after the class's name for the second command. */
    @Override
    public void setInitializationData(IConfigurationElement element, String property, @Nullable Object data) {
        changed = "changed".equals(data);
    }

    @Override
    void execute(Target target, Locus locus, IWorkbenchPage page) {
        Jobs.start("Mutating " + target.project().getElementName(), monitor -> {
            String scope = changed || isAmongTests(target, locus) ? "" : Names.topLevel(locus.className());
            IJavaProject recorded = target.recorded().orElse(target.project());
            Launches.mutate(new Target(recorded, scope), changed, monitor);
            MutantsView.open(page, recorded, scope);
        });
    }

    /** A selection or a caret among the tests names no code to mutate. */
    private static boolean isAmongTests(Target target, Locus locus) throws JavaModelException {
        IType type = target.project().findType(Names.topLevel(locus.className()));
        return !(type == null ? target : Target.of(type)).scope().isEmpty();
    }
}
