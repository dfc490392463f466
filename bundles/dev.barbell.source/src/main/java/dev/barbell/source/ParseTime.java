package dev.barbell.source;

import java.time.Duration;

/** How long parsing took, and how much of that went to the flows and pieces of regions. */
public record ParseTime(Duration all, Duration paths) {
    public static final ParseTime NONE = new ParseTime(Duration.ZERO, Duration.ZERO);
}
