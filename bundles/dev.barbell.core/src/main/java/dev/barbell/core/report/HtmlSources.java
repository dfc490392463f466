package dev.barbell.core.report;

import com.google.common.collect.Maps;
import com.google.common.html.HtmlEscapers;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.coverage.FileCoverage;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The source files of a report, each folded, with the coverage of its lines as a colour and a sign. */
record HtmlSources(LineCoverage coverage, HtmlPage html) {
    /** Keeps the page of any project small enough to attach and to open at once. */
    private static final int MOST_LINES = 60_000;

    /** Takes the files in the order in which they matter. */
    void add(List<CoverageNode> files) {
        html.paragraph(
                "Open a file for its lines: ✓ covered, ◐ partly, ✗ not covered, ? unknown. The number beside the sign says how many tests run the line.");
        int lines = 0;
        int shown = 0;
        for (; shown < files.size() && lines < MOST_LINES; shown++) {
            FileCoverage file = files.get(shown).inFile();
            List<String> text = coverage.textOf(file.path()).orElse("").lines().toList();
            add(file, text);
            lines += text.size();
        }
        if (shown < files.size()) {
            html.paragraph("The other " + NumberFormats.count(files.size() - shown, "file")
                    + " have less risk in missed code. 'barbell coverage --lcov FILE' writes all.");
        }
    }

    private void add(FileCoverage file, List<String> text) {
        html.markup("<details>")
                .element("summary", "", file.path() + ": " + file.counts().inWords())
                .markup("<div class='source' tabindex='0'><ol>");
        Map<Integer, CoveredLine> byNumber = Maps.uniqueIndex(file.lines(), CoveredLine::number);
        for (int number = 1; number <= text.size(); number++) {
            CoveredLine line = byNumber.get(number);
            if (line == null) {
                html.element("li", "", text.get(number - 1));
                continue;
            }
            String sign = switch (line.state()) {
                case COVERED -> "✓ " + line.tests().getCardinality();
                case PARTLY -> "◐ " + line.tests().getCardinality();
                case MISSED -> "✗";
                case DUE, UNPROBED -> "?";
            };
            html.element(
                    "li",
                    " class='" + line.state().name().toLowerCase(Locale.ROOT) + "' data-sign='" + sign + "' title='"
                            + HtmlEscapers.htmlEscaper().escape(line.sentence()) + "'",
                    text.get(number - 1));
        }
        html.markup("</ol></div></details>\n");
    }
}
