package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.Messages;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** A command on what is selected, or else on the project of the active view or editor. */
abstract class ProjectHandler extends AbstractHandler {
    abstract void execute(Target target, Locus locus, IWorkbenchPage page);

    @Override
    public final @Nullable Object execute(ExecutionEvent event) {
        Target target = target(event);
        if (target == null) {
            Messages.show("Nothing is selected. Right-click a Java project and choose a command from Barbell.");
        } else if (!target.project().exists()) {
            Messages.show(target.project().getElementName()
                    + " is not an open Java project. Open it, or choose the project that holds the tests.");
        } else {
            execute(
                    target,
                    locus(event),
                    HandlerUtil.getActiveWorkbenchWindow(event).getActivePage());
        }
        return null;
    }

    private static Locus locus(ExecutionEvent event) {
        try {
            return HandlerUtil.getCurrentStructuredSelection(event).getFirstElement() instanceof IJavaElement element
                    ? Locus.of(element)
                    : Locus.inEditor(HandlerUtil.getActivePart(event))
                            .map(Map.Entry::getValue)
                            .orElse(Locus.PROJECT);
        } catch (JavaModelException elementIsGone) {
            return Locus.PROJECT;
        }
    }

    private static @Nullable Target target(ExecutionEvent event) {
        IWorkbenchPart part = HandlerUtil.getActivePart(event);
        IProject shown = part == null ? null : part.getAdapter(IProject.class);
        if (shown != null) {
            return Target.of(shown);
        }
        Object selected = HandlerUtil.getCurrentStructuredSelection(event).getFirstElement();
        if (selected instanceof IJavaElement element) {
            return Target.of(element);
        }
        IResource resource =
                Adapters.adapt(selected != null ? selected : HandlerUtil.getActiveEditorInput(event), IResource.class);
        return resource == null || resource.getProject() == null ? null : Target.of(resource.getProject());
    }
}
