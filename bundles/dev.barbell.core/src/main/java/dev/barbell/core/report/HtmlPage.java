package dev.barbell.core.report;

import com.google.common.html.HtmlEscapers;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.SvgWriter;
import java.util.List;
import java.util.Locale;

/** A page of HTML, into which text can only go as text. */
final class HtmlPage {
    /** Longer tables are cut, so that the page of any project opens at once. */
    static final int MOST_ROWS = 1000;

    /** In wider columns a name may break anywhere, so that the table fits the page. */
    private static final int WIDEST_UNBROKEN = 20;

    private final StringBuilder html = new StringBuilder();

    HtmlPage markup(String trusted) {
        html.append(trusted);
        return this;
    }

    HtmlPage element(String tag, String attributes, String text) {
        return markup("<" + tag + attributes + ">" + HtmlEscapers.htmlEscaper().escape(text) + "</" + tag + ">");
    }

    HtmlPage paragraph(String text) {
        return element("p", "", text).markup("\n");
    }

    HtmlPage notes(List<String> notes) {
        notes.forEach(note -> element("p", " class='note'", note));
        return this;
    }

    /** {@code command} is the one that prints all the rows. */
    <T> HtmlPage table(List<T> rows, List<Column<T>> all, String command) {
        List<Column<T>> columns = Column.in(Column.Output.REPORT, all);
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

    HtmlPage figure(String attributes, Diagram diagram) {
        return markup("<figure" + attributes + ">" + SvgWriter.of(diagram) + "</figure>\n");
    }

    private static String alignment(Column<?> column) {
        return column.isNumeric() ? " class='n'" : column.width() > WIDEST_UNBROKEN ? " class='long'" : "";
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
