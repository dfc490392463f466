package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.ui.graph.GraphRenderer.Viewport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The renderer that needs only SWT. */
@SuppressWarnings("NullAway.Init") // create sets the field.
final class CanvasRenderer implements GraphRenderer {
    private Canvas canvas;
    private DiagramLayout layout = DiagramLayout.EMPTY;
    private DiagramStyle look = DiagramStyle.PLAIN;
    private Viewport viewport = new Viewport(1, 0, 0);

    @Override
    public Canvas create(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        canvas.addPaintListener(event -> {
            Rectangle area = canvas.getClientArea();
            DiagramLayout.Point corner = viewport.toLayout(0, 0);
            new GcPainter(event.gc, viewport, look, area)
                    .paint(
                            layout,
                            look,
                            new DiagramLayout.Box(
                                    corner.x(),
                                    corner.y(),
                                    area.width / viewport.zoom(),
                                    area.height / viewport.zoom()));
        });
        return canvas;
    }

    @Override
    public void show(DiagramLayout next, DiagramStyle nextLook) {
        layout = next;
        restyle(nextLook);
    }

    @Override
    public void restyle(DiagramStyle next) {
        look = next;
        canvas.redraw();
    }

    @Override
    public void moveTo(Viewport next) {
        viewport = next;
        canvas.redraw();
    }
}
