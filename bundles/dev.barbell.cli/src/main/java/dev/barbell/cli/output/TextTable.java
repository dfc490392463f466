package dev.barbell.cli.output;

import com.google.common.collect.Lists;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Lays a table out as text. The widest column goes last, on a line of its own in a narrow terminal. */
final class TextTable {
    private static final String GAP = "  ";
    /** A longer cell pushes the rest of its own row aside, so that one long name does not widen all rows. */
    private static final int WIDEST_COLUMN = 100;

    private TextTable() {}

    static <T> void print(ResultTable<T> table, Terminal terminal) {
        List<Column<T>> columns = new ArrayList<>(Column.in(Column.Output.TERMINAL, table.columns()));
        columns.add(columns.remove(
                columns.indexOf(Collections.max(Lists.reverse(columns), Comparator.comparingInt(Column::width)))));
        List<List<String>> rows = new ArrayList<>(List.of(Lists.transform(columns, Column::title)));
        for (T row : table.rows()) {
            rows.add(columns.stream()
                    .map(column -> column.kind() == Column.Kind.NAME
                            ? terminal.name(String.valueOf(column.value().apply(row)))
                            : column.text().apply(row))
                    .toList());
        }
        int last = columns.size() - 1;
        int[] widths = new int[columns.size()];
        Arrays.setAll(
                widths,
                column -> Math.min(
                        WIDEST_COLUMN,
                        rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow()));
        boolean fold =
                terminal.outColumns() > 0 && Arrays.stream(widths).sum() + last * GAP.length() > terminal.outColumns();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < last; column++) {
                String padding =
                        " ".repeat(Math.max(0, widths[column] - row.get(column).length()));
                line.append(columns.get(column).isNumeric() ? padding + row.get(column) : row.get(column) + padding)
                        .append(GAP);
            }
            if (fold) {
                terminal.line(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(widths[0]) + GAP + GAP);
            }
            terminal.line(line + row.get(last));
        }
    }
}
