package dev.barbell.ui.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A title, two axes that start at zero, and a plot between them. It takes its text colour from the theme. */
public abstract class Chart {
    /** Both stand out on light and on dark backgrounds. */
    protected static final Color DATA = new Color(CellGrid.BLUE);

    protected static final Color MARK = new Color(CellGrid.ORANGE);

    private static final int GAP = 6;

    /** The texts around the plot. The summary says in words what the plot shows. */
    public record Legend(String title, String top, String left, String axis, String right, String summary) {}

    private final Canvas canvas;

    protected Chart(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = legend().summary()));
    }

    protected abstract Legend legend();

    protected abstract void plot(GC gc, Rectangle area);

    protected final void changed() {
        canvas.setToolTipText(legend().summary());
        canvas.redraw();
    }

    private void paint(GC gc) {
        Legend legend = legend();
        Rectangle client = canvas.getClientArea();
        int line = gc.getFontMetrics().getHeight();
        int left = gc.textExtent(legend.top()).x + 2 * GAP;
        int top = line * 3 / 2 + 2 * GAP;
        Rectangle area = new Rectangle(left, top, client.width - left - 2 * GAP, client.height - top - line - 2 * GAP);
        gc.setForeground(canvas.getForeground());
        gc.drawText(legend.title(), GAP, GAP, true);
        if (area.width < 4 * GAP || area.height < 2 * GAP) {
            return;
        }
        int bottom = area.y + area.height;
        gc.drawText(legend.top(), GAP, area.y - line / 2, true);
        gc.drawText("0", left - GAP - gc.textExtent("0").x, bottom - line / 2, true);
        Point right = gc.textExtent(legend.right());
        gc.drawText(legend.left(), area.x, bottom + GAP, true);
        gc.drawText(legend.right(), area.x + area.width - right.x, bottom + GAP, true);
        int axis = gc.textExtent(legend.axis()).x;
        if (axis + 2 * Math.max(right.x, gc.textExtent(legend.left()).x) + GAP < area.width) {
            gc.drawText(legend.axis(), area.x + (area.width - axis) / 2, bottom + GAP, true);
        }
        gc.setAlpha(110);
        gc.drawPolyline(new int[] {area.x, area.y, area.x, bottom, area.x + area.width, bottom});
        gc.setAlpha(255);
        gc.setAntialias(SWT.ON);
        plot(gc, area);
    }
}
