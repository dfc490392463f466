package dev.barbell.ui.preferences;

import dev.barbell.model.analysis.RedundancyVerdict;
import java.util.Locale;
import org.eclipse.core.resources.IMarker;

/** The kinds of verdict that each have a severity preference. */
public enum VerdictLevel {
    /** Or confirmed by mutation. Preferences and markers are stored under this name. */
    COPY("Redundant, and safe to remove", IMarker.SEVERITY_WARNING),
    REDUNDANT("Redundant", IMarker.SEVERITY_INFO),
    SAME_PATH("Same path", IMarker.SEVERITY_INFO),
    CONTAINED("Contained", VerdictLevel.OFF);

    public static final int OFF = -1;

    private final String label;
    private final int byDefault;

    VerdictLevel(String label, int byDefault) {
        this.label = label;
        this.byDefault = byDefault;
    }

    public static VerdictLevel of(RedundancyVerdict verdict) {
        return verdict.isSafeToRemove() ? COPY : valueOf(verdict.getGrade().name());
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

    public int severity() {
        return Preferences.store().getInt(preference());
    }
}
