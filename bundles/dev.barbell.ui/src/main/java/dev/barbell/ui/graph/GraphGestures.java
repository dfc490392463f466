package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keys into what they mean for a graph. */
final class GraphGestures {
    static final double ZOOM_STEP = 1.25;

    private static final int SCROLL_STEP = 20;
    private static final int EDGE_REACH = 4;

    private final GraphPane pane;
    private final Canvas canvas;
    private final ZoomAndPan zoomAndPan;
    private @Nullable Point dragged;

    GraphGestures(GraphPane pane, Canvas canvas, ZoomAndPan zoomAndPan) {
        this.pane = pane;
        this.canvas = canvas;
        this.zoomAndPan = zoomAndPan;
    }

    void listen() {
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.MouseUp, event -> dragged = null);
        canvas.addListener(SWT.MouseMove, this::moved);
        canvas.addListener(
                SWT.MouseDoubleClick,
                event -> nodeAt(event).filter(node -> !isOnSign(node, event)).ifPresent(node -> pane.activate()));
        canvas.addListener(SWT.MouseWheel, this::scrolled);
        canvas.addListener(SWT.MouseHorizontalWheel, event -> zoomAndPan.pan(-event.count * SCROLL_STEP, 0));
        canvas.addListener(SWT.KeyDown, this::typed);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit = event.detail != SWT.TRAVERSE_RETURN
                        && event.detail != SWT.TRAVERSE_ARROW_NEXT
                        && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
    }

    private Optional<DiagramLayout.PlacedNode> nodeAt(Event event) {
        return pane.layout().nodeAt(zoomAndPan.viewport().toLayout(event.x, event.y));
    }

    /** The sign that opens a node is at the start of its label. */
    private boolean isOnSign(DiagramLayout.PlacedNode node, Event event) {
        return node.node().opens()
                && zoomAndPan.viewport().toLayout(event.x, event.y).x()
                        < node.box().x()
                                + Math.min(node.box().height(), node.box().width() / 2);
    }

    private void pressed(Event event) {
        canvas.forceFocus();
        dragged = event.button == 3 ? null : new Point(event.x, event.y);
        nodeAt(event).ifPresent(node -> {
            pane.select(node);
            if (event.button == 1 && event.count <= 1 && isOnSign(node, event)) {
                pane.toggle();
            }
        });
    }

    private void moved(Event event) {
        if (dragged != null) {
            zoomAndPan.pan(dragged.x - event.x, dragged.y - event.y);
            dragged = new Point(event.x, event.y);
            return;
        }
        String tooltip = nodeAt(event)
                .map(node -> node.node().tooltip())
                .or(() -> pane.layout()
                        .edgeAt(zoomAndPan.viewport().toLayout(event.x, event.y), EDGE_REACH)
                        .map(edge -> edge.edge().tooltip()))
                .orElse("")
                .replace("&", "&&");
        if (!tooltip.equals(canvas.getToolTipText())) {
            canvas.setToolTipText(tooltip);
        }
    }

    private void scrolled(Event event) {
        event.doit = false;
        if ((event.stateMask & SWT.MOD1) != 0) {
            zoomAndPan.zoom(Math.pow(ZOOM_STEP, Integer.signum(event.count)), event.x, event.y);
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            zoomAndPan.pan(-event.count * SCROLL_STEP, 0);
        } else {
            zoomAndPan.pan(0, -event.count * SCROLL_STEP);
        }
    }

    private void typed(Event event) {
        switch (event.character == 0 ? event.keyCode : event.character) {
            case SWT.ARROW_LEFT -> pane.step(-1, 0);
            case SWT.ARROW_RIGHT -> pane.step(1, 0);
            case SWT.ARROW_UP -> pane.step(0, -1);
            case SWT.ARROW_DOWN -> pane.step(0, 1);
            case SWT.CR -> pane.activate();
            case ' ' -> pane.toggle();
            case '+', '=' -> zoomAndPan.zoom(ZOOM_STEP);
            case '-' -> zoomAndPan.zoom(1 / ZOOM_STEP);
            case '0' -> zoomAndPan.fit();
            default -> {}
        }
    }
}
