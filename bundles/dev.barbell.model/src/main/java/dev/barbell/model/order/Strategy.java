package dev.barbell.model.order;

import dev.barbell.model.recording.TestMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A way to order tests. docs/strategies.md describes each. */
public enum Strategy {
    AUTO("Automatic", "what is likeliest to fail after your edits, then by risk and time", false),
    RI_TCP("By risk", "what covers the riskiest flows between classes (Ri-TCP)", false),
    ORIGINAL("Original", "as the build finds them", false),
    RANDOM("Random", "shuffled", true),
    /** Knows the faults, so it serves only to judge the others. */
    OPTIMAL("Optimal", "by the known faults that each finds", true),
    TOTAL_METHOD("Most methods", "by the methods that each runs", true),
    ADDITIONAL_METHOD("Most new methods", "by the methods that no earlier test runs", true),
    TOTAL_CHANGE("Most changes", "by the changed methods that each runs", true),
    ADDITIONAL_CHANGE("Most new changes", "by the changed methods that no earlier test runs", true),
    STRUCTURE("Structure", "by complex classes whose failure spreads", true),
    IMPORTANCE("Importance", "by complex classes that many others use", true),
    TOTAL_STATEMENT("Most statements", "by the statements that each runs", true),
    ADDITIONAL_STATEMENT("Most new statements", "by the statements that no earlier test runs", true),
    QUICKEST("Quickest", "the shortest tests first", false),
    RECENTLY_FAILED("Recently failed", "what failed in the latest runs first", false),
    FAILED_CHANGED_QUICKEST("Failed, changed, quickest", "as OpenClover orders them", true),
    DIVERSITY("Most different", "each as unlike the earlier ones as can be", false),
    MFWA("Richest calls", "by six factors of each test's calls (MFWA)", false),
    MFWA_PER_SECOND("Richest calls per second", "the same over the test's time", true);

    public static final Strategy DEFAULT = AUTO;

    private final String title;
    private final String purpose;
    private final boolean baseline;

    Strategy(String title, String purpose, boolean baseline) {
        this.title = title;
        this.purpose = purpose;
        this.baseline = baseline;
    }

    public String title() {
        return title;
    }

    public String purpose() {
        return purpose;
    }

    /** Whether it is mainly there to be compared with. */
    public boolean isBaseline() {
        return baseline;
    }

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
