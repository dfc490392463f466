package dev.barbell.ui.zest;

import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.ui.graph.GcPainter;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Font;

/** The label of a node or an edge, each line centred. */
class TextFigure extends Figure {
    private final String id;
    private final List<String> lines;
    private final Supplier<DiagramStyle> look;

    TextFigure(String id, String text, Supplier<DiagramStyle> look) {
        this.id = id;
        this.look = look;
        lines = text.lines().toList();
    }

    final DiagramStyle look() {
        return look.get();
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        Point middle = getBounds().getCenter();
        graphics.setForegroundColor(GcPainter.colour(look().text(id)));
        double zoom = graphics.getAbsoluteScale();
        // Draw2d zooms text by taking a font of a whole size, which may be wider than the layout has allowed for.
        int height = Math.max(1, (int) (zoom * getFont().getFontData()[0].getHeight()));
        FontDescriptor font = FontDescriptor.createFrom(getFont()).setHeight(height);
        Font zoomed = JFaceResources.getResources().get(font);
        graphics.setClip(getBounds().getExpanded(getBounds().width / 8, 0));
        for (int i = 0; i < lines.size() && zoom >= GcPainter.SMALLEST_LEGIBLE; i++) {
            Dimension size = FigureUtilities.getStringExtents(lines.get(i), getFont());
            size.setWidth((int) (FigureUtilities.getStringExtents(lines.get(i), zoomed).width / zoom));
            graphics.drawString(
                    lines.get(i), middle.x - size.width / 2, middle.y + size.height * (2 * i - lines.size()) / 2);
        }
    }
}
