package dev.barbell.core.report;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes a table as CSV that a spreadsheet opens without running any of it. */
public final class CsvWriter {
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@\\t\\r])");

    private CsvWriter() {}

    /** A cell is a string or a number. */
    public static void write(List<String> header, List<List<Object>> rows, Appendable out) throws IOException {
        CSVPrinter printer =
                CSVFormat.RFC4180.builder().setRecordSeparator('\n').get().print(out);
        printer.printRecord(header);
        for (List<Object> row : rows) {
            printer.printRecord(row.stream()
                    .map(cell ->
                            cell instanceof String text ? FORMULA.matcher(text).replaceFirst("'") : cell)
                    .toList());
        }
        printer.flush();
    }
}
