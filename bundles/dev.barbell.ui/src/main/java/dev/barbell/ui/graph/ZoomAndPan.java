package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.ui.graph.GraphRenderer.Viewport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/** Zooms and pans. It keeps the graph in sight, and centred where it is smaller than the control. */
final class ZoomAndPan {
    private static final double CLOSEST = 3;
    private static final double FARTHEST = 0.02;

    /** A graph opens no smaller than this, even if it then does not fit. */
    private static final double READABLE = 0.7;

    private final GraphRenderer renderer;
    private final Canvas canvas;
    private DiagramLayout layout = DiagramLayout.EMPTY;
    private Viewport viewport = new Viewport(1, 0, 0);
    private boolean steered;

    ZoomAndPan(GraphRenderer renderer, Canvas canvas) {
        this.renderer = renderer;
        this.canvas = canvas;
        canvas.addListener(SWT.Resize, event -> {
            if (steered) {
                pan(0, 0);
            } else {
                open(layout);
            }
        });
    }

    Viewport viewport() {
        return viewport;
    }

    /** Shows a new graph from its start. */
    void open(DiagramLayout next) {
        layout = next;
        moveTo(Math.max(READABLE, zoomToFit()), 0, 0);
        layout.nodes().stream().findFirst().ifPresent(first -> reveal(first.box()));
        steered = false;
    }

    /** Shows a changed graph so that what was at one place of the old is now at another of the new. */
    void follow(DiagramLayout next, DiagramLayout.Box before, DiagramLayout.Box after) {
        layout = next;
        pan((int) ((after.x() - before.x()) * viewport.zoom()), (int) ((after.y() - before.y()) * viewport.zoom()));
    }

    void fit() {
        moveTo(zoomToFit(), 0, 0);
    }

    private double zoomToFit() {
        Rectangle area = canvas.getClientArea();
        return Math.max(FARTHEST, Math.min(1, Math.min(area.width / layout.width(), area.height / layout.height())));
    }

    void zoom(double factor) {
        zoom(factor, canvas.getClientArea().width / 2, canvas.getClientArea().height / 2);
    }

    /** Leaves the point at (x, y) of the control where it is. */
    void zoom(double factor, int x, int y) {
        DiagramLayout.Point fixed = viewport.toLayout(x, y);
        double zoom = Math.max(FARTHEST, Math.min(CLOSEST, viewport.zoom() * factor));
        moveTo(zoom, fixed.x() * zoom - x, fixed.y() * zoom - y);
    }

    void pan(int right, int down) {
        moveTo(viewport.zoom(), viewport.left() + right, viewport.top() + down);
    }

    /** Brings a box to the middle, unless it can be seen and read. */
    void reveal(DiagramLayout.Box box) {
        Rectangle area = canvas.getClientArea();
        DiagramLayout.Point from = viewport.toLayout(0, 0);
        DiagramLayout.Point to = viewport.toLayout(area.width, area.height);
        if (viewport.zoom() < READABLE
                || box.x() < from.x()
                || box.y() < from.y()
                || box.x() + box.width() > to.x()
                || box.y() + box.height() > to.y()) {
            double zoom = Math.max(READABLE, viewport.zoom());
            moveTo(
                    zoom,
                    box.middle().x() * zoom - area.width / 2.0,
                    box.middle().y() * zoom - area.height / 2.0);
        }
    }

    private void moveTo(double zoom, double left, double top) {
        Rectangle area = canvas.getClientArea();
        viewport = new Viewport(
                zoom,
                within(left, layout.width() * zoom - area.width),
                within(top, layout.height() * zoom - area.height));
        steered = true;
        renderer.moveTo(viewport);
    }

    private static int within(double offset, double excess) {
        return (int) (excess < 0 ? excess / 2 : Math.max(0, Math.min(offset, excess)));
    }
}
