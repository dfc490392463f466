package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramPainter;
import dev.barbell.core.report.diagram.DiagramStyle;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** Paints with SWT. Far out, it leaves out the text and the detail that nobody could see, which keeps it quick. */
public final class GcPainter implements DiagramPainter {
    public static final double SMALLEST_LEGIBLE = 0.35;

    private final GC gc;
    private final boolean legible;

    /** Clears the area first. */
    GcPainter(GC gc, GraphRenderer.Viewport viewport, DiagramStyle look, Rectangle area) {
        this.gc = gc;
        legible = viewport.zoom() >= SMALLEST_LEGIBLE;
        gc.setBackground(colour(look.background()));
        gc.fillRectangle(area);
        gc.setAntialias(legible ? SWT.ON : SWT.OFF);
        float zoom = (float) viewport.zoom();
        Transform transform = new Transform(gc.getDevice(), zoom, 0, 0, zoom, -viewport.left(), -viewport.top());
        gc.setTransform(transform);
        transform.dispose();
    }

    public static Color colour(int rgb) {
        return new Color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    public static int[] coordinates(List<DiagramLayout.Point> points) {
        return points.stream()
                .flatMapToInt(point -> IntStream.of((int) Math.round(point.x()), (int) Math.round(point.y())))
                .toArray();
    }

    private void use(DiagramStyle.Stroke stroke) {
        gc.setForeground(colour(stroke.colour()));
        gc.setLineWidth(legible ? stroke.width() : 3 * stroke.width());
        gc.setLineDash(stroke.dotted() && legible ? new int[] {2, 3} : null);
    }

    @Override
    public void line(List<DiagramLayout.Point> points, DiagramStyle.Stroke stroke) {
        use(stroke);
        gc.drawPolyline(coordinates(points));
    }

    @Override
    public void polygon(List<DiagramLayout.Point> points, int colour) {
        if (legible) {
            gc.setBackground(colour(colour));
            gc.fillPolygon(coordinates(points));
        }
    }

    @Override
    public void box(DiagramLayout.Box box, double radius, int fill, DiagramStyle.Stroke border) {
        int arc = legible ? (int) (2 * radius) : 0;
        gc.setBackground(colour(fill));
        gc.fillRoundRectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height(), arc, arc);
        use(border);
        gc.drawRoundRectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height(), arc, arc);
    }

    @Override
    public void text(String text, DiagramLayout.Box box, int colour) {
        List<String> lines = legible ? text.lines().toList() : List.of();
        for (int i = 0; i < lines.size(); i++) {
            Point size = gc.stringExtent(lines.get(i));
            gc.setForeground(colour(colour));
            gc.drawString(
                    lines.get(i),
                    (int) (box.middle().x() - size.x / 2.0),
                    (int) (box.middle().y() + size.y * (i - lines.size() / 2.0)),
                    true);
        }
    }
}
