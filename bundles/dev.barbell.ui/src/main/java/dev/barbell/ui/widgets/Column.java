package dev.barbell.ui.widgets;

import java.util.Comparator;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A column of a {@link DataTable}.
 *
 * @param width in characters
 * @param text what a cell shows
 * @param value what is exported: a whole name, or a number that is not rounded
 */
public record Column<T>(
        String title,
        String meaning,
        int width,
        boolean numeric,
        Function<T, String> text,
        Function<T, Object> value,
        Comparator<T> order) {
    public static <T> Column<T> ofText(
            String title, String meaning, int width, Function<T, String> value, Function<String, String> shorten) {
        return new Column<>(
                title,
                meaning,
                width,
                false,
                value.andThen(shorten),
                value::apply,
                Comparator.comparing(value, String.CASE_INSENSITIVE_ORDER));
    }

    public static <T> Column<T> ofNumber(
            String title, String meaning, int width, ToDoubleFunction<T> value, DoubleFunction<String> format) {
        return new Column<>(
                title,
                meaning,
                width,
                true,
                row -> format.apply(value.applyAsDouble(row)),
                value::applyAsDouble,
                Comparator.comparingDouble(value));
    }

    public static <T> Column<T> ofCount(String title, String meaning, int width, ToLongFunction<T> value) {
        return new Column<>(
                title,
                meaning,
                width,
                true,
                row -> Long.toString(value.applyAsLong(row)),
                value::applyAsLong,
                Comparator.comparingLong(value));
    }
}
