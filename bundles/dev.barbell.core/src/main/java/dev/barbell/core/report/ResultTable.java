package dev.barbell.core.report;

import com.google.common.collect.Lists;
import dev.barbell.core.report.Column.Output;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows with their columns. It writes the formats for programs, and the terminal, the report and the views draw it. */
public record ResultTable<T>(List<T> rows, List<Column<T>> columns) {
    public ResultTable<T> first(int most) {
        return new ResultTable<>(rows.subList(0, Math.min(most, rows.size())), columns);
    }

    /** With further columns. */
    public ResultTable<T> and(List<Column<T>> further) {
        return new ResultTable<>(
                rows, Stream.concat(columns.stream(), further.stream()).toList());
    }

    public void writeCsv(Appendable out) throws IOException {
        writeCsv(out, Output.CSV, Column::key);
    }

    /** With the columns of another output, such as those that a view shows. */
    public void writeCsv(Appendable out, Output output, Function<Column<T>, String> heading) throws IOException {
        List<Column<T>> written = Column.in(output, columns);
        CsvWriter.write(
                written.stream().map(heading).toList(),
                Lists.transform(
                        rows,
                        row -> written.stream()
                                .map(column -> Objects.requireNonNullElse(
                                        column.value().apply(row), ""))
                                .toList()),
                out);
    }

    /** Weka's format, with the columns of the CSV. */
    public void writeArff(String relation, Appendable out) throws IOException {
        List<Column<T>> written = Column.in(Output.CSV, columns);
        out.append("@relation ").append(relation).append("\n\n");
        for (Column<T> column : written) {
            out.append("@attribute ")
                    .append(column.key())
                    .append(
                            switch (column.kind()) {
                                case TEXT, NAME -> " string\n";
                                case NUMBER, SHARE -> " numeric\n";
                                case BOOLEAN -> " {false,true}\n";
                            });
        }
        out.append("\n@data\n");
        for (T row : rows) {
            out.append(written.stream()
                    .map(column -> inArff(column.value().apply(row)))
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

    /** For JSON: each row's values by their keys, made when they are asked for. */
    public List<Map<String, @Nullable Object>> toMaps() {
        List<Column<T>> written = Column.in(Output.JSON, columns);
        return Lists.transform(rows, row -> {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            written.forEach(column -> values.put(column.key(), column.value().apply(row)));
            return values;
        });
    }
}
