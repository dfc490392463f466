package dev.barbell.ui.preferences;

import dev.barbell.ui.diversity.Minings;
import dev.barbell.ui.markers.Level;
import dev.barbell.ui.markers.Markers;
import java.util.Arrays;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** A user's own preferences. What a team shares is in the project's settings file. */
public final class Preferences {
    private static final IPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, "dev.barbell.ui");

    static {
        Arrays.stream(Level.values()).forEach(level -> STORE.setDefault(level.preference(), level.byDefault()));
        STORE.setDefault(Markers.SHOW_UNTESTED, true);
        STORE.setDefault(Markers.SHOW_GUARDS, true);
        STORE.setDefault(Minings.SHOWN, true);
    }

    private Preferences() {}

    public static IPreferenceStore store() {
        return STORE;
    }
}
