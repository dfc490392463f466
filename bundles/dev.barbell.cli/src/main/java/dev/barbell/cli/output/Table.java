package dev.barbell.cli.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table in plain text. Where the terminal is too narrow for it, the last column goes on a line of its own. */
public final class Table {
    private static final String GAP = "  ";

    /** A longer cell pushes the rest of its own row aside, so that one long name does not widen all rows. */
    private static final int WIDEST_COLUMN = 100;

    private final List<String> header = new ArrayList<>();
    private final List<Boolean> rightAligned = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>(List.of(header));

    public Table left(String title) {
        header.add(title);
        rightAligned.add(false);
        return this;
    }

    public Table right(String title) {
        header.add(title);
        rightAligned.add(true);
        return this;
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    public void printTo(Terminal terminal) {
        int last = header.size() - 1;
        int[] widths = new int[header.size()];
        Arrays.setAll(widths, this::width);
        int total = Arrays.stream(widths).sum() + last * GAP.length();
        boolean fold = terminal.outColumns() > 0 && total > terminal.outColumns();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < last; column++) {
                String padding =
                        " ".repeat(Math.max(0, widths[column] - row.get(column).length()));
                line.append(rightAligned.get(column) ? padding + row.get(column) : row.get(column) + padding)
                        .append(GAP);
            }
            if (fold) {
                terminal.line(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(widths[0]) + GAP + GAP);
            }
            terminal.line(line + row.get(last));
        }
    }

    private int width(int column) {
        return Math.min(
                WIDEST_COLUMN,
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow());
    }
}
