package dev.barbell.cli.output;

import dev.barbell.core.report.CsvWriter;
import dev.barbell.core.report.ResultTable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;

/** How a command prints its result. */
public enum Format {
    TEXT,
    JSON,
    CSV;

    /** Content for standard output, such as CSV. */
    public interface Data {
        void writeTo(Writer out) throws IOException;
    }

    /** Prints one of the three. The notes follow the text, and {@code json} has its own. */
    public Printout of(Printout text, Supplier<?> json, Data csv, List<String> notes) {
        return switch (this) {
            case TEXT ->
                terminal -> {
                    text.printTo(terminal);
                    notes.forEach(note -> terminal.line("Note: " + note));
                };
            case JSON -> terminal -> terminal.json(json.get());
            case CSV -> ofData(csv, notes);
        };
    }

    /** The same where the CSV is a table, and the text is that table with some lines below it. */
    public Printout of(ResultTable<?> table, List<String> lines, Supplier<?> json, List<String> notes) {
        return of(
                terminal -> {
                    terminal.table(table);
                    lines.forEach(terminal::line);
                },
                json,
                table::writeCsv,
                notes);
    }

    /** Data has no place for notes, so they go to standard error. */
    public static Printout ofData(Data data, List<String> notes) {
        return terminal -> {
            data.writeTo(terminal.out());
            notes.forEach(terminal::message);
        };
    }

    /** CSV with one row. */
    public static Data oneRow(List<String> header, Object... values) {
        return out -> CsvWriter.write(header, List.of(List.of(values)), out);
    }
}
