package dev.barbell.model.paths;

import java.util.Locale;

/** What a test could do for a piece. */
public enum PieceKind {
    TESTED,
    /** Each possible way through it needs an outcome that no test takes. */
    NEW_BRANCH,
    /** Some possible way through it only joins outcomes that tests take. */
    NEW_COMBINATION,
    /** The conditions of each way through it contradict each other. */
    IMPOSSIBLE;

    public boolean isUntested() {
        return this == NEW_BRANCH || this == NEW_COMBINATION;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String words() {
        return label().replace('-', ' ');
    }
}
