package dev.barbell.ui.graph;

import dev.barbell.ui.preferences.Preferences;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;

/** Chooses the renderer: the one that another bundle offers, which is Zest's, unless the user prefers the plain one. */
public final class Renderers {

    private Renderers() {}

    public static List<IConfigurationElement> offered() {
        return List.of(Platform.getExtensionRegistry().getConfigurationElementsFor("dev.barbell.ui.renderers"));
    }

    static GraphRenderer create() {
        for (IConfigurationElement offer : Preferences.store().getBoolean(Preferences.PLAIN_RENDERER)
                ? List.<IConfigurationElement>of()
                : offered()) {
            try {
                return (GraphRenderer) offer.createExecutableExtension("class");
            } catch (CoreException e) {
                ILog.of(Renderers.class).log(e.getStatus());
            }
        }
        return new CanvasRenderer();
    }
}
