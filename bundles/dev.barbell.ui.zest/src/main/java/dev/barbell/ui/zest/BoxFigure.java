package dev.barbell.ui.zest;

import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.ui.graph.GcPainter;
import java.util.function.Supplier;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;

/** A node: its label in a rounded box. */
final class BoxFigure extends TextFigure {
    private static final int CORNER = 8;

    private final Diagram.Node node;

    BoxFigure(Diagram.Node node, Supplier<DiagramStyle> look) {
        super(node.id(), node.label(), look);
        this.node = node;
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        DiagramStyle.Stroke border = look().border(node);
        Rectangle box = getBounds().getShrinked((border.width() + 1) / 2, (border.width() + 1) / 2);
        int arc = node.round() ? box.height : CORNER;
        graphics.setAntialias(SWT.ON);
        graphics.setBackgroundColor(GcPainter.colour(look().fill(node)));
        graphics.fillRoundRectangle(box, arc, arc);
        graphics.setForegroundColor(GcPainter.colour(border.colour()));
        graphics.setLineWidth(border.width());
        graphics.drawRoundRectangle(box, arc, arc);
        super.paintFigure(graphics);
    }
}
