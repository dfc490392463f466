package dev.barbell.core.report;

import com.google.common.xml.XmlEscapers;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Curves over a share from 0 to 100%, as SVG. Each has its own dashes as well as its own colour. */
public record LineChart(String title, String across, List<Curve> curves) {
    private static final int HEIGHT = 340;
    private static final int WIDTH = 760;

    private static final int LEFT = 50;
    private static final int TOP = 34;
    private static final int PLOT_WIDTH = 490;
    private static final int PLOT_HEIGHT = 256;
    private static final int MOST_POINTS = 500;
    private static final List<String> COLOURS =
            List.of("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#777777");
    private static final List<String> DASHES = List.of("none", "7 3", "2 3", "9 3 2 3", "12 6");

    /** Its values are from 0 to 1, at even steps. */
    public record Curve(String name, List<Double> values) {}

    /** Several charts, one under the other. */
    public static String svg(List<LineChart> charts) {
        StringBuilder svg = new StringBuilder(format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d' font-family='sans-serif' font-size='12' fill='#222'>"
                        + "<rect width='100%%' height='100%%' fill='#fff'/>",
                WIDTH, HEIGHT * charts.size()));
        for (int i = 0; i < charts.size(); i++) {
            svg.append(format(
                    "<g transform='translate(%d %d)'>%s</g>",
                    LEFT, TOP + i * HEIGHT, charts.get(i).body()));
        }
        return svg.append("</svg>\n").toString();
    }

    private String body() {
        StringBuilder svg =
                new StringBuilder(format("<text y='-14' font-size='14' font-weight='bold'>%s</text>", escaped(title)));
        for (int percent = 0; percent <= 100; percent += 25) {
            int x = PLOT_WIDTH * percent / 100;
            int y = PLOT_HEIGHT - PLOT_HEIGHT * percent / 100;
            svg.append(format("<path d='M0 %dH%dM%d 0V%d' stroke='#ddd'/>", y, PLOT_WIDTH, x, PLOT_HEIGHT));
            svg.append(format("<text x='-6' y='%d' text-anchor='end'>%d%%</text>", y + 4, percent));
            svg.append(format("<text x='%d' y='%d' text-anchor='middle'>%d%%</text>", x, PLOT_HEIGHT + 16, percent));
        }
        svg.append(format(
                "<text x='%d' y='%d' text-anchor='middle'>%s</text>",
                PLOT_WIDTH / 2, PLOT_HEIGHT + 34, escaped(across)));
        for (int i = 0; i < curves.size(); i++) {
            String stroke = format(
                    "fill='none' stroke-width='2' stroke='%s' stroke-dasharray='%s'",
                    COLOURS.get(i % COLOURS.size()), DASHES.get(i % DASHES.size()));
            svg.append(format("<polyline points='%s' %s/>", points(curves.get(i).values()), stroke));
            svg.append(format("<path d='M%d %dh34' %s/>", PLOT_WIDTH + 16, 16 * i + 4, stroke));
            svg.append(format(
                    "<text x='%d' y='%d'>%s</text>",
                    PLOT_WIDTH + 56, 16 * i + 8, escaped(curves.get(i).name())));
        }
        return svg.toString();
    }

    private static String points(List<Double> values) {
        int last = values.size() - 1;
        int steps = Math.max(1, Math.min(last, MOST_POINTS));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> format(
                        "%.1f,%.1f",
                        (double) PLOT_WIDTH * step / steps,
                        PLOT_HEIGHT * (1 - values.get((int) ((long) last * step / steps)))))
                .collect(Collectors.joining(" "));
    }

    private static String escaped(String text) {
        return XmlEscapers.xmlContentEscaper().escape(text);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more library to ship.
    private static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values) + "\n";
    }
}
