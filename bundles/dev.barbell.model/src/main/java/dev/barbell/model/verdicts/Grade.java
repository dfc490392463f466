package dev.barbell.model.verdicts;

import java.util.Locale;

/** Strongest first. */
public enum Grade {
    /** One of the two below, and the other test also takes every statement and outcome that it takes. */
    REDUNDANT,
    /** The other test has the same call sequence. */
    SAME_PATH,
    /** Its call sequence is a proper subsequence of the other test's. */
    CONTAINED;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
