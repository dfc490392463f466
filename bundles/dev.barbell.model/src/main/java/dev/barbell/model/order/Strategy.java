package dev.barbell.model.order;

import dev.barbell.model.recording.TestMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A way to order tests. docs/strategies.md describes each. */
public enum Strategy {
    AUTO,
    RI_TCP,
    ORIGINAL,
    RANDOM,
    /** Knows the faults, so it serves only to judge the others. */
    OPTIMAL,
    TOTAL_METHOD,
    ADDITIONAL_METHOD,
    TOTAL_CHANGE,
    ADDITIONAL_CHANGE,
    STRUCTURE,
    IMPORTANCE,
    TOTAL_STATEMENT,
    ADDITIONAL_STATEMENT,
    QUICKEST,
    RECENTLY_FAILED,
    FAILED_CHANGED_QUICKEST,
    DIVERSITY,
    MFWA,
    MFWA_PER_SECOND;

    public static final Strategy DEFAULT = AUTO;

    public static Optional<Strategy> named(String name) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.toString().equalsIgnoreCase(name.replace('_', '-')))
                .findFirst();
    }

    /** Those that tests can be run in. */
    public static List<Strategy> runnable() {
        return Arrays.stream(values()).filter(strategy -> strategy != OPTIMAL).toList();
    }

    /** Whether it goes by the tests' events, so that a recording that is made for it should have data states. */
    public boolean weighsEvents() {
        return this == MFWA || this == MFWA_PER_SECOND;
    }

    /** Whether a test shares its class's set-up with the one that runs just before it. */
    public boolean sharesSetUp(TestMethod before, TestMethod test) {
        return test.groupKey().equals(before.groupKey())
                || ((this == AUTO || this == ORIGINAL) && test.follows(before));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
