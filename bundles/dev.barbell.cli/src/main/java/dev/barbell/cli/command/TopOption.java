package dev.barbell.cli.command;

import dev.barbell.cli.output.Terminal;
import dev.barbell.core.report.ResultTable;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The option that shortens a long table. */
public final class TopOption {
    @Option(names = "--top", paramLabel = "N", converter = Positive.class, description = "Show only the first N rows.")
    private int rows;

    public static final class Positive implements picocli.CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,8}")) {
                throw new picocli.CommandLine.TypeConversionException("'" + text + "' is not a number above 0");
            }
            return Integer.valueOf(text);
        }
    }

    public int or(int ifNotGiven) {
        return rows == 0 ? ifNotGiven : rows;
    }

    /** Prints the first rows, and says how many more there are. */
    public void print(ResultTable<?> table, int usual, Terminal terminal) {
        terminal.table(table.first(or(usual)));
        if (table.rows().size() > or(usual)) {
            terminal.line(String.format(
                    Locale.ROOT,
                    "And %,d more, which --top shows.",
                    table.rows().size() - or(usual)));
            terminal.line("");
        }
    }

    public <T> List<T> of(List<T> all) {
        return all.subList(0, Math.min(or(all.size()), all.size()));
    }
}
