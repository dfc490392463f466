package dev.barbell.core.report.diagram;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A diagram with a place for everything, in pixels at a zoom of 1. */
public record DiagramLayout(
        Diagram diagram, List<PlacedNode> nodes, List<PlacedEdge> edges, double width, double height) {
    public static final DiagramLayout EMPTY = new DiagramLayout(Diagram.EMPTY, List.of(), List.of(), 1, 1);

    /** The size of text, near enough. A layout is made where no font can be asked. */
    public record TextSize(double character, double line) {
        public static final TextSize SVG = new TextSize(7.3, 16);

        double widthOf(String text) {
            return character * text.lines().mapToInt(String::length).max().orElse(0);
        }

        double heightOf(String text) {
            return line * text.lines().count();
        }
    }

    public record Point(double x, double y) {}

    public record Box(double x, double y, double width, double height) {
        public Point middle() {
            return new Point(x + width / 2, y + height / 2);
        }

        public boolean contains(Point point) {
            return overlaps(new Box(point.x(), point.y(), 0, 0));
        }

        public boolean overlaps(Box other) {
            return x <= other.x + other.width
                    && other.x <= x + width
                    && y <= other.y + other.height
                    && other.y <= y + height;
        }
    }

    public record PlacedNode(Diagram.Node node, Box box) {}

    /** {@code bounds} hold the route and the label. */
    public record PlacedEdge(Diagram.Edge edge, List<Point> route, Box label, Box bounds) {}

    public Optional<PlacedNode> nodeAt(Point point) {
        return nodes.stream().filter(placed -> placed.box().contains(point)).findFirst();
    }

    public Optional<PlacedEdge> edgeAt(Point point, double reach) {
        Box near = new Box(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach);
        return edges.stream()
                .filter(placed -> placed.label().contains(point) || touches(placed.route(), near))
                .findFirst();
    }

    /** Routes are of level and upright lines. */
    private static boolean touches(List<Point> route, Box box) {
        return IntStream.range(1, route.size()).anyMatch(i -> box.overlaps(boundsOf(route.subList(i - 1, i + 1))));
    }

    static Box boundsOf(List<Point> points) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Point::y).summaryStatistics();
        return new Box(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    /** The nearest node in a direction, such as (0, 1) for down. Straying from it counts double. */
    public Optional<PlacedNode> nextTo(PlacedNode from, int right, int down) {
        Point origin = from.box().middle();
        ToDoubleFunction<PlacedNode> ahead = placed -> (placed.box().middle().x() - origin.x()) * right
                + (placed.box().middle().y() - origin.y()) * down;
        ToDoubleFunction<PlacedNode> aside =
                placed -> Math.abs((placed.box().middle().x() - origin.x()) * down
                        + (placed.box().middle().y() - origin.y()) * right);
        return nodes.stream()
                .filter(placed -> ahead.applyAsDouble(placed) > 1)
                .min(Comparator.comparingDouble(
                        placed -> ahead.applyAsDouble(placed) + 2 * aside.applyAsDouble(placed)));
    }
}
