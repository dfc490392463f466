package dev.barbell.ui.markers;

import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.ui.preferences.Preferences;
import java.util.Locale;
import org.eclipse.core.resources.IMarker;

/** The kinds of verdict that each have a severity preference. */
public enum Level {
    COPY("Redundant, with the same code", IMarker.SEVERITY_WARNING),
    REDUNDANT("Redundant", IMarker.SEVERITY_INFO),
    SAME_PATH("Same path", IMarker.SEVERITY_INFO),
    CONTAINED("Contained", Level.OFF);

    public static final int OFF = -1;

    private final String label;
    private final int byDefault;

    Level(String label, int byDefault) {
        this.label = label;
        this.byDefault = byDefault;
    }

    static Level of(TestVerdict verdict) {
        return verdict.weakest().isCopy() ? COPY : valueOf(verdict.grade().name());
    }

    public String label() {
        return label;
    }

    public String preference() {
        return "severity." + name().toLowerCase(Locale.ROOT);
    }

    public int byDefault() {
        return byDefault;
    }

    int severity() {
        return Preferences.store().getInt(preference());
    }
}
