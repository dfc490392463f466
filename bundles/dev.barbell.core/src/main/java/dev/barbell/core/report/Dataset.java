package dev.barbell.core.report;

import com.google.common.collect.Lists;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A table for CSV, ARFF or JSON. A cell is a string, a number, a boolean, or absent. */
public record Dataset<T>(String name, List<T> rows, List<Field<T>> fields) {
    public enum Kind {
        TEXT,
        NUMBER,
        BOOLEAN
    }

    public record Field<T>(String name, Kind kind, Function<T, @Nullable Object> value) {
        /** A whole number is written as one. */
        static <T> Field<T> of(String name, ToDoubleFunction<T> value) {
            return new Field<>(name, Kind.NUMBER, row -> {
                double number = value.applyAsDouble(row);
                return Double.isNaN(number)
                        ? null
                        : number == Math.rint(number) ? (Object) (long) number : (Object) number;
            });
        }
    }

    public Dataset<T> first(int most) {
        return new Dataset<>(name, rows.subList(0, Math.min(most, rows.size())), fields);
    }

    public void writeCsv(Appendable out) throws IOException {
        Csv.write(
                Lists.transform(fields, Field::name),
                Lists.transform(
                        rows,
                        row -> fields.stream()
                                .map(field ->
                                        Objects.requireNonNullElse(field.value().apply(row), ""))
                                .toList()),
                out);
    }

    public void writeArff(Appendable out) throws IOException {
        out.append("@relation ").append(name).append("\n\n");
        for (Field<T> field : fields) {
            out.append("@attribute ")
                    .append(field.name())
                    .append(
                            switch (field.kind()) {
                                case TEXT -> " string\n";
                                case NUMBER -> " numeric\n";
                                case BOOLEAN -> " {false,true}\n";
                            });
        }
        out.append("\n@data\n");
        for (T row : rows) {
            out.append(fields.stream()
                    .map(field -> inArff(field.value().apply(row)))
                    .collect(Collectors.joining(",", "", "\n")));
        }
    }

    private static String inArff(@Nullable Object cell) {
        return cell instanceof String text
                ? "'"
                        + text.replaceAll("['\\\\]", "\\\\$0")
                                .replace("\n", "\\n")
                                .replace("\r", "\\r") + "'"
                : Objects.toString(cell, "?");
    }

    /** An object for each row, without its absent cells. */
    public JsonArray toJson() {
        Gson gson = new Gson();
        JsonArray array = new JsonArray();
        for (T row : rows) {
            JsonObject object = new JsonObject();
            fields.forEach(field ->
                    object.add(field.name(), gson.toJsonTree(field.value().apply(row))));
            array.add(object);
        }
        return array;
    }
}
