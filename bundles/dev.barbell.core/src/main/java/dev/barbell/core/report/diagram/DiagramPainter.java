package dev.barbell.core.report.diagram;

import dev.barbell.core.report.diagram.DiagramLayout.Box;
import dev.barbell.core.report.diagram.DiagramLayout.Point;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Draws diagrams with the four things that a surface must be able to do. */
public interface DiagramPainter {
    int LEGEND_HEIGHT = 28;

    void line(List<Point> points, DiagramStyle.Stroke stroke);

    void polygon(List<Point> points, int colour);

    void box(Box box, double radius, int fill, DiagramStyle.Stroke border);

    /** Each line is centred in the box. */
    void text(String text, Box box, int colour);

    /** Leaves out what lies outside {@code visible}. */
    default void paint(DiagramLayout layout, DiagramStyle look, Box visible) {
        List<DiagramLayout.PlacedEdge> edges = layout.edges().stream()
                .filter(placed -> placed.bounds().overlaps(visible))
                .toList();
        edges.forEach(placed -> look.band(placed.edge()).ifPresent(band -> line(placed.route(), band)));
        for (DiagramLayout.PlacedEdge placed : edges) {
            arrow(placed.route(), look.stroke(placed.edge()));
            text(placed.edge().label(), placed.label(), look.text(placed.edge().id()));
        }
        for (DiagramLayout.PlacedNode placed : layout.nodes()) {
            if (placed.box().overlaps(visible)) {
                paint(placed, look);
            }
        }
    }

    default void paint(DiagramLayout.PlacedNode placed, DiagramStyle look) {
        Diagram.Node node = placed.node();
        box(placed.box(), node.round() ? placed.box().height() / 2 : 4, look.fill(node), look.border(node));
        text(node.label(), placed.box(), look.text(node.id()));
    }

    private void arrow(List<Point> route, DiagramStyle.Stroke stroke) {
        Point tip = route.get(route.size() - 1);
        Point before = route.get(route.size() - 2);
        double angle = Math.atan2(tip.y() - before.y(), tip.x() - before.x());
        double length = 6.0 + stroke.width();
        Point base = new Point(tip.x() - length * Math.cos(angle), tip.y() - length * Math.sin(angle));
        double across = -0.5 * length * Math.sin(angle);
        double along = 0.5 * length * Math.cos(angle);
        line(
                Stream.concat(route.stream().limit(route.size() - 1L), Stream.of(base))
                        .toList(),
                stroke);
        polygon(
                List.of(
                        tip,
                        new Point(base.x() + across, base.y() + along),
                        new Point(base.x() - across, base.y() - along)),
                stroke.colour());
    }

    /** Draws it in a row that starts at the height {@code top}. */
    default void paintLegend(Diagram diagram, DiagramStyle look, DiagramLayout.TextSize size, double top) {
        double x = 0;
        for (Diagram.Key key : diagram.legend()) {
            if (key.line() != null) {
                double y = top + LEGEND_HEIGHT / 2.0;
                arrow(List.of(new Point(x + 12, y), new Point(x + 48, y)), look.stroke(key.line()));
            }
            x += widthOf(key, size);
            double words = size.widthOf(key.meaning());
            text(
                    key.meaning(),
                    new Box(x - words, top, words, LEGEND_HEIGHT),
                    new DiagramStyle(look.dark(), Set.of(), "").text(""));
        }
    }

    private static double widthOf(Diagram.Key key, DiagramLayout.TextSize size) {
        return (key.line() == null ? 12 : 52) + size.widthOf(key.meaning());
    }

    /** The size of a picture of the whole layout with its legend below. */
    static Box pictureOf(DiagramLayout layout, DiagramLayout.TextSize size) {
        double legend = layout.diagram().legend().stream()
                        .mapToDouble(key -> widthOf(key, size))
                        .sum()
                + 12;
        return new Box(0, 0, Math.max(layout.width(), legend), layout.height() + LEGEND_HEIGHT);
    }
}
