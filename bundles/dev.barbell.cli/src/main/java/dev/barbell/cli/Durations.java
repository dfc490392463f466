package dev.barbell.cli;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code 90s}, {@code 2m} or {@code 1h30m}. A plain number is seconds. */
final class Durations implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
        try {
            Duration duration =
                    Duration.parse("PT" + text.toUpperCase(Locale.ROOT).replaceFirst("\\d$", "$0S"));
            if (duration.compareTo(Duration.ZERO) > 0) {
                return duration;
            }
        } catch (DateTimeParseException e) {
            // The message below serves both cases.
        }
        throw new TypeConversionException("'" + text + "' is not a time such as 90s, 2m or 1h30m");
    }
}
