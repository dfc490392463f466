package dev.barbell.core.report;

import com.google.common.html.HtmlEscapers;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A page of HTML, into which text can only go as text. */
final class Html {
    /** Longer tables are cut, so that the page of any project opens at once. */
    static final int MOST_ROWS = 1000;

    /** A {@code number} is aligned to the right. */
    record Column<T>(String title, boolean number, Function<T, String> text) {}

    private final StringBuilder html = new StringBuilder();

    Html markup(String trusted) {
        html.append(trusted);
        return this;
    }

    Html element(String tag, String attributes, String text) {
        return markup("<" + tag + attributes + ">" + HtmlEscapers.htmlEscaper().escape(text) + "</" + tag + ">");
    }

    Html paragraph(String text) {
        return element("p", "", text).markup("\n");
    }

    Html notes(List<String> notes) {
        notes.forEach(note -> element("p", " class='note'", note));
        return this;
    }

    /** {@code command} is the one that prints all the rows. */
    <T> Html table(List<T> rows, List<Column<T>> columns, String command) {
        if (rows.isEmpty()) {
            return this;
        }
        markup("<div class='box' tabindex='0'><table><thead><tr>");
        columns.forEach(column -> element("th", alignment(column), column.title()));
        markup("</tr></thead><tbody>\n");
        for (T row : rows.subList(0, Math.min(rows.size(), MOST_ROWS))) {
            markup("<tr>");
            columns.forEach(
                    column -> element("td", alignment(column), column.text().apply(row)));
            markup("</tr>\n");
        }
        markup("</tbody></table></div>\n");
        return rows.size() <= MOST_ROWS
                ? this
                : paragraph(String.format(
                        Locale.ROOT,
                        "These are the first %,d of %,d. '%s' lists all.",
                        MOST_ROWS,
                        rows.size(),
                        command));
    }

    private static String alignment(Column<?> column) {
        return column.number() ? " class='n'" : "";
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
