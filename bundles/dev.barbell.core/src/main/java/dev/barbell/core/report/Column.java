package dev.barbell.core.report;

import com.google.common.collect.Sets;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table, declared once for every output. A column with a title is for people, and {@link #field(String)}
 * puts it into CSV and JSON too.
 *
 * @param key its name in CSV and JSON
 * @param meaning a few words for a tool tip
 * @param width in characters, for a view
 * @param value what is exported and sorted by: a whole name, a number that is not rounded, or nothing
 * @param text what people see
 */
public record Column<T>(
        String key,
        String title,
        String meaning,
        int width,
        Kind kind,
        Function<T, @Nullable Object> value,
        Function<T, String> text,
        Set<Output> outputs) {
    private static final Set<Output> FOR_PEOPLE = Set.of(Output.TERMINAL, Output.REPORT, Output.VIEW);
    private static final Set<Output> FOR_PROGRAMS = Set.of(Output.CSV, Output.JSON);

    public enum Kind {
        TEXT,
        /** Of a class or a test. Its packages are left out where room is short. */
        NAME,
        NUMBER,
        /** A number from 0 to 1, which a view draws as a bar. */
        SHARE,
        BOOLEAN
    }

    public enum Output {
        TERMINAL,
        REPORT,
        VIEW,
        CSV,
        JSON
    }

    public static <T> Column<T> text(String title, String meaning, int width, Function<T, String> value) {
        return new Column<>("", title, meaning, width, Kind.TEXT, value::apply, value, FOR_PEOPLE);
    }

    public static <T> Column<T> name(String title, String meaning, int width, Function<T, String> value) {
        return new Column<>(
                "",
                title,
                meaning,
                width,
                Kind.NAME,
                value::apply,
                value.andThen(ShortNames::withoutPackages),
                FOR_PEOPLE);
    }

    public static <T> Column<T> count(String title, String meaning, ToLongFunction<T> value) {
        return new Column<>(
                "",
                title,
                meaning,
                Math.max(5, title.length()),
                Kind.NUMBER,
                value::applyAsLong,
                row -> Long.toString(value.applyAsLong(row)),
                FOR_PEOPLE);
    }

    /** A figure that is not defined is null, and people see a dash. */
    public static <T> Column<T> number(
            String title, String meaning, Function<T, @Nullable Number> value, DoubleFunction<String> format) {
        return new Column<>(
                "",
                title,
                meaning,
                Math.max(8, title.length()),
                Kind.NUMBER,
                value::apply,
                row -> Optional.ofNullable(value.apply(row))
                        .map(figure -> format.apply(figure.doubleValue()))
                        .orElse("–"),
                FOR_PEOPLE);
    }

    /** One that only CSV and JSON have. */
    public static <T> Column<T> field(String key, Function<T, @Nullable Object> value) {
        return field(key, Kind.TEXT, value);
    }

    /** The same where the kind matters, as it does in ARFF. */
    public static <T> Column<T> field(String key, Kind kind, Function<T, @Nullable Object> value) {
        return new Column<>(key, key, "", 0, kind, value, row -> String.valueOf(value.apply(row)), FOR_PROGRAMS);
    }

    /** One that only views have, as a percentage with a bar. */
    public static <T> Column<T> share(String title, String meaning, ToDoubleFunction<T> value) {
        return new Column<>(
                "",
                title,
                meaning,
                Math.max(7, title.length()),
                Kind.SHARE,
                value::applyAsDouble,
                row -> NumberFormats.percent(value.applyAsDouble(row)).replace("under ", "<"),
                Set.of(Output.VIEW));
    }

    /** For a view, where the terminal and the report use the method's own term. */
    public Column<T> titled(String plainTitle, String plainMeaning) {
        return new Column<>(
                key,
                plainTitle,
                plainMeaning,
                Math.max(width, plainTitle.length() + 2),
                kind,
                value,
                text,
                Set.of(Output.VIEW));
    }

    public Column<T> field(String name) {
        return new Column<>(name, title, meaning, width, kind, value, text, Sets.union(outputs, FOR_PROGRAMS));
    }

    public Column<T> shownAs(Function<T, String> other) {
        return new Column<>(key, title, meaning, width, kind, value, other, outputs);
    }

    public Column<T> wide(int characters) {
        return new Column<>(key, title, meaning, characters, kind, value, text, outputs);
    }

    public Column<T> notIn(Output... others) {
        return new Column<>(key, title, meaning, width, kind, value, text, Sets.difference(outputs, Set.of(others)));
    }

    public static <T> List<Column<T>> in(Output output, List<Column<T>> columns) {
        return columns.stream()
                .filter(column -> column.outputs.contains(output))
                .toList();
    }

    public boolean isNumeric() {
        return kind == Kind.NUMBER || kind == Kind.SHARE;
    }

    /** A missing number sorts below any other. */
    public Comparator<T> order() {
        return isNumeric()
                ? Comparator.comparingDouble(row ->
                        value.apply(row) instanceof Number figure ? figure.doubleValue() : Double.NEGATIVE_INFINITY)
                : Comparator.comparing(row -> String.valueOf(value.apply(row)), String.CASE_INSENSITIVE_ORDER);
    }
}
