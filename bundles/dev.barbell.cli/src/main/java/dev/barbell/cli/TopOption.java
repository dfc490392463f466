package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The option that shortens a long table. */
final class TopOption {
    @Option(names = "--top", paramLabel = "N", converter = Positive.class, description = "Show only the first N rows.")
    private int rows;

    static final class Positive implements picocli.CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,8}")) {
                throw new picocli.CommandLine.TypeConversionException("'" + text + "' is not a number above 0");
            }
            return Integer.valueOf(text);
        }
    }

    int or(int ifNotGiven) {
        return rows == 0 ? ifNotGiven : rows;
    }

    /**
     * Prints the first rows, if there are any, and says how many more there are. {@code add} puts one into the table.
     */
    <T> void section(Terminal terminal, Table table, List<T> all, int usual, Consumer<T> add) {
        if (all.isEmpty()) {
            return;
        }
        int shown = Math.min(all.size(), or(usual));
        all.subList(0, shown).forEach(add);
        table.printTo(terminal);
        if (shown < all.size()) {
            terminal.line(String.format(Locale.ROOT, "and %,d more, which --top shows.", all.size() - shown));
        }
        terminal.line("");
    }

    <T> List<T> of(List<T> all) {
        return all.subList(0, Math.min(or(all.size()), all.size()));
    }
}
