package dev.barbell.core.run;

import dev.barbell.model.text.NumberFormats;
import java.util.Locale;

/** Why a test did not run. */
public enum OmissionReason {
    UNAFFECTED("test method", " that no change affects"),
    REDUNDANT("redundant test method", ""),
    NOT_ASKED("other test method", ""),
    OTHER_SHARD("test method", " for other shards"),
    BUDGET("test method", " that did not fit the budget"),
    FAIL_FAST("test method", " after the first failure"),
    NOT_FOUND("recorded test method", " that the build or the settings no longer select");

    private final String noun;
    private final String after;

    OmissionReason(String noun, String after) {
        this.noun = noun;
        this.after = after;
    }

    /** Whether it holds only for a test that no change affects. */
    boolean needsNoChange() {
        return this == UNAFFECTED || this == REDUNDANT;
    }

    String of(int count) {
        return NumberFormats.count(count, noun) + after;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
