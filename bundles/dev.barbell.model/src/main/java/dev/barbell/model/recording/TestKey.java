package dev.barbell.model.recording;

import com.google.common.base.Preconditions;

/**
 * Identifies a test among all modules.
 *
 * @param name as in {@code package.Class#method}
 */
public record TestKey(SuiteId suite, String name) implements Comparable<TestKey> {
    /** Reads what {@link #toString} gives. */
    public static TestKey valueOf(String text) {
        int colon = text.indexOf(':');
        Preconditions.checkArgument(colon >= 0, "'%s' names no suite", text);
        return new TestKey(new SuiteId(text.substring(0, colon).intern()), text.substring(colon + 1));
    }

    @Override
    public int compareTo(TestKey other) {
        return suite.equals(other.suite) ? name.compareTo(other.name) : suite.compareTo(other.suite);
    }

    /** As in {@code shop:app.TillTest#adds}. Stored data and shard plans spell it so. */
    @Override
    public String toString() {
        return suite + ":" + name;
    }
}
