package dev.barbell.model.recording;

import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Names the tests that a build runs in one kind of JVM. A module's first suite has the module's name, and its further
 * ones are {@code module-it}, {@code module@execution} or {@code module-it@execution}.
 */
public record SuiteId(String name) implements Comparable<SuiteId> {
    private static final Pattern SUFFIX = Pattern.compile("(-it)?(@.*)?$");

    public SuiteId {
        Objects.requireNonNull(name, "name");
    }

    /** The name without such a suffix. */
    public String module() {
        return SUFFIX.matcher(name).replaceFirst("");
    }

    @Override
    public int compareTo(SuiteId other) {
        return name.compareTo(other.name);
    }

    @Override
    public String toString() {
        return name;
    }
}
