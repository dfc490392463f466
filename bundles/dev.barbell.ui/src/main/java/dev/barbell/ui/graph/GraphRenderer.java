package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Draws a laid-out diagram in a control. {@link GraphPane} does the rest, and reads the mouse and the keys. */
public interface GraphRenderer {
    /** A point of the layout is at {@code zoom} times its place, less {@code left} and {@code top}, in the control. */
    record Viewport(double zoom, int left, int top) {
        DiagramLayout.Point toLayout(int x, int y) {
            return new DiagramLayout.Point((x + left) / zoom, (y + top) / zoom);
        }
    }

    Canvas create(Composite parent);

    /** It must not hold the UI thread for long, however large the layout is. */
    void show(DiagramLayout layout, DiagramStyle look);

    /** Gives the same layout another look. */
    void restyle(DiagramStyle look);

    void moveTo(Viewport viewport);
}
