package dev.barbell.ui.preferences;

import java.io.IOException;
import java.util.Arrays;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** A user's own preferences. What a team shares is in the project's settings file. */
public final class Preferences {
    public static final String SHOW_UNTESTED = "markUntested";
    public static final String SHOW_COMBINATIONS = "markCombinations";
    public static final String SHOW_GUARDS = "markGuards";
    public static final String SHOW_SURVIVORS = "markSurvivors";
    public static final String SHOW_COUNTS = "showCounts";
    public static final String SHOW_COVERAGE = "showCoverage";
    public static final String RUN_ON_SAVE = "runOnSave";
    public static final String PLAIN_RENDERER = "plainRenderer";

    private static final ScopedPreferenceStore STORE =
            new ScopedPreferenceStore(InstanceScope.INSTANCE, "dev.barbell.ui");

    static {
        Arrays.stream(VerdictLevel.values()).forEach(level -> STORE.setDefault(level.preference(), level.byDefault()));
        STORE.setDefault(SHOW_UNTESTED, true);
        STORE.setDefault(SHOW_GUARDS, true);
        STORE.setDefault(SHOW_SURVIVORS, true);
    }

    private Preferences() {}

    /** Also for the next start of the workbench. Only a preference page saves by itself. */
    public static void set(String key, boolean value) {
        STORE.setValue(key, value);
        try {
            STORE.save();
        } catch (IOException e) {
            ILog.get().error("Cannot save Barbell's preferences.", e);
        }
    }

    public static IPreferenceStore store() {
        return STORE;
    }
}
