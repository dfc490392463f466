package dev.barbell.benchmark;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the tables of docs/figures.md. */
final class Markdown {
    private Markdown() {}

    @FormatMethod
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** A row for each subject. The header and the cells have bars between their columns. */
    static <T> String table(List<T> rows, Function<T, String> subject, String header, Function<T, String> cells) {
        return "| Subject | " + header + " |\n|---" + "|--:".repeat(header.split("\\|", -1).length) + "|\n"
                + rows.stream()
                        .map(each -> "| " + subject.apply(each) + " | " + cells.apply(each) + " |\n")
                        .collect(Collectors.joining())
                + "\n";
    }
}
