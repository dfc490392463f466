package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** Reads {@code 90s}, {@code 2m} or {@code 1h30m}. A plain number is seconds. */
public final class Durations {
    private Durations() {}

    public static Duration parse(String text) {
        try {
            Duration duration = Duration.parse(
                    "PT" + text.toUpperCase(Locale.ROOT).replace(" ", "").replaceFirst("\\d$", "$0S"));
            if (duration.compareTo(Duration.ZERO) > 0) {
                return duration;
            }
        } catch (DateTimeParseException e) {
            // The message below serves both cases.
        }
        throw new InputException("'" + text + "' is not a time such as 90s, 2m or 1h30m.");
    }
}
