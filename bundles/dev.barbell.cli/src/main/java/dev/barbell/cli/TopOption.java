package dev.barbell.cli;

import java.util.List;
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

    <T> List<T> of(List<T> all) {
        return all.subList(0, Math.min(or(all.size()), all.size()));
    }
}
