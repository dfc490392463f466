package dev.barbell.core.report.diagram;

import com.google.common.xml.XmlEscapers;
import dev.barbell.core.report.diagram.DiagramLayout.Box;
import dev.barbell.core.report.diagram.DiagramLayout.Point;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a laid-out diagram as SVG. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more library to ship.
public final class SvgWriter implements DiagramPainter {
    private final StringBuilder body = new StringBuilder();
    private final DiagramLayout.TextSize size;

    private SvgWriter(DiagramLayout.TextSize size) {
        this.size = size;
    }

    public static String of(Diagram diagram) {
        return of(
                ElkLayouter.layOut(diagram, DiagramLayout.TextSize.SVG),
                DiagramStyle.PLAIN,
                DiagramLayout.TextSize.SVG);
    }

    /** {@code size} is what the layout was made with. */
    public static String of(DiagramLayout layout, DiagramStyle look, DiagramLayout.TextSize size) {
        SvgWriter svg = new SvgWriter(size);
        Box picture = DiagramPainter.pictureOf(layout, size);
        svg.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$.0f' height='%2$.0f' viewBox='0 0 %1$.0f %2$.0f' font-family='sans-serif' font-size='%3$.1f' text-anchor='middle'>",
                picture.width(), picture.height(), size.line() * 0.75);
        svg.add("<rect width='100%%' height='100%%' fill='#%06X'/>", look.background());
        svg.paint(layout, look, picture);
        svg.paintLegend(layout.diagram(), look, size, layout.height());
        return svg.body + "</svg>\n";
    }

    private void add(String format, Object... values) {
        body.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String spelled(List<Point> points) {
        return points.stream()
                .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", point.x(), point.y()))
                .collect(Collectors.joining(" "));
    }

    private static String spelled(DiagramStyle.Stroke stroke) {
        return String.format(
                Locale.ROOT,
                "stroke='#%06X' stroke-width='%d'%s",
                stroke.colour(),
                stroke.width(),
                stroke.dotted() ? " stroke-dasharray='2 3'" : "");
    }

    @Override
    public void line(List<Point> points, DiagramStyle.Stroke stroke) {
        add("<polyline points='%s' fill='none' %s/>", spelled(points), spelled(stroke));
    }

    @Override
    public void polygon(List<Point> points, int colour) {
        add("<polygon points='%s' fill='#%06X'/>", spelled(points), colour);
    }

    @Override
    public void box(Box box, double radius, int fill, DiagramStyle.Stroke border) {
        add(
                "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='%.1f' fill='#%06X' %s/>",
                box.x(), box.y(), box.width(), box.height(), radius, fill, spelled(border));
    }

    @Override
    public void text(String text, Box box, int colour) {
        double baseline = box.middle().y() - size.line() * text.lines().count() / 2 - size.line() / 4;
        for (String line : text.lines().toList()) {
            baseline += size.line();
            add(
                    "<text x='%.1f' y='%.1f' fill='#%06X'>%s</text>",
                    box.middle().x(),
                    baseline,
                    colour,
                    XmlEscapers.xmlContentEscaper().escape(line));
        }
    }
}
