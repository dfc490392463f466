package dev.barbell.cli.output;

import com.google.common.base.Ascii;
import com.google.gson.GsonBuilder;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.program.ShortNames;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * Standard output for results and standard error for all else, both in UTF-8.
 *
 * @param outColumns the width of the terminal that shows standard output, or 0 if none does
 */
public record Terminal(PrintWriter out, PrintWriter err, int outColumns, int errColumns) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");

    /** Java cannot tell which streams are terminals, or how wide, so the launcher script says. */
    public static Terminal ofSystem() {
        return new Terminal(
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                Integer.getInteger("barbell.out.columns", 0),
                Integer.getInteger("barbell.err.columns", 0));
    }

    /** Keeps a test's name or message from breaking the line or steering the terminal. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** A class or a test, without its package where a person is reading and room is short. */
    public String name(String qualified) {
        return outColumns == 0 ? qualified : ShortNames.withoutPackages(qualified);
    }

    public void line(String text) {
        out.println(printable(text));
    }

    /** With an empty line after it. One without rows is left out. */
    public void table(ResultTable<?> table) {
        if (!table.rows().isEmpty()) {
            TextTable.print(table, this);
            line("");
        }
    }

    /** Replaces the last line of standard error, if a terminal shows that. */
    public void status(String text) {
        if (errColumns > 0) {
            err.print("\r\033[K" + Ascii.truncate(printable(text), errColumns - 1, ""));
            err.flush();
        }
    }

    public void message(String text) {
        err.println(printable(text));
    }

    /** False unless a person is there and says yes. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to tell.
    public boolean agreesTo(String warning) {
        Console console = System.console();
        String answer = console == null || errColumns == 0 ? null : console.readLine("%s%nGo on? [y/N] ", warning);
        return answer != null && answer.strip().matches("(?i)y(es)?");
    }

    public void json(Object result) {
        new GsonBuilder()
                .registerTypeAdapterFactory(new TablesAsLists())
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(result, out);
        out.println();
    }
}
