package dev.barbell.ui.failures;

import dev.barbell.ui.preferences.Preferences;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;

/** Switches Run Affected Tests on Save on and off, and keeps its menu item checked while it is on. */
public final class RunOnSaveHandler extends AbstractHandler implements IElementUpdater {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        Preferences.set(Preferences.RUN_ON_SAVE, !RunOnSave.isOn());
        PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The interface has it so.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(RunOnSave.isOn());
    }
}
