package dev.barbell.ui.commands;

import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.CommandTarget;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Starts a {@link MenuCommand} on what is selected, or else on the project of the active view or editor. */
public final class MenuCommandHandler extends AbstractHandler implements IExecutableExtension {
    private MenuCommand command = MenuCommand.PRIORITIZE;

    /** {@code plugin.xml} has the command's name after the class's name and a colon. */
    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        command = MenuCommand.valueOf((String) data);
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        CommandTarget target = target(event);
        if (target == null) {
            ErrorDialogs.show("Nothing is selected. Right-click a Java project and choose a command from Barbell.");
        } else {
            command.start(
                    target,
                    location(event),
                    HandlerUtil.getActiveWorkbenchWindow(event).getActivePage());
        }
        return null;
    }

    private static CodeLocation location(ExecutionEvent event) {
        try {
            return HandlerUtil.getCurrentStructuredSelection(event).getFirstElement() instanceof IJavaElement element
                    ? CodeLocation.of(element)
                    : CodeLocation.inEditor(HandlerUtil.getActivePart(event))
                            .map(Map.Entry::getValue)
                            .orElse(CodeLocation.PROJECT);
        } catch (JavaModelException elementIsGone) {
            return CodeLocation.PROJECT;
        }
    }

    private static @Nullable CommandTarget target(ExecutionEvent event) {
        IWorkbenchPart part = HandlerUtil.getActivePart(event);
        IProject shown = part == null ? null : part.getAdapter(IProject.class);
        if (shown != null) {
            return CommandTarget.of(shown);
        }
        // In an editor, a command is about the whole project.
        return CommandTarget.selectedIn(null, HandlerUtil.getCurrentSelection(event))
                .or(() -> CommandTarget.selectedIn(HandlerUtil.getActiveEditor(event), null)
                        .map(target -> new CommandTarget(target.project(), "")))
                .orElse(null);
    }
}
