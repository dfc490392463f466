package dev.barbell.ui.graph;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramPainter;
import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.core.report.diagram.SvgWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;

/** Saves a diagram as a picture, with its legend. */
record DiagramExport(DiagramLayout layout, DiagramStyle look, DiagramLayout.TextSize size, Font font) {
    private static final double SHARPNESS = 2;
    private static final double MOST_PIXELS = 32e6;
    private static final double LONGEST_SIDE = 16_000;

    void saveSvg(Path file) throws IOException {
        Files.writeString(file, SvgWriter.of(layout, look, size));
    }

    /** A graph that is too large for an image is scaled down. */
    void savePng(Path file) throws IOException {
        DiagramLayout.Box picture = DiagramPainter.pictureOf(layout, size);
        double zoom = Math.min(
                SHARPNESS,
                Math.min(
                        Math.sqrt(MOST_PIXELS / (picture.width() * picture.height())),
                        LONGEST_SIDE / Math.max(picture.width(), picture.height())));
        Image image = new Image(
                font.getDevice(), (int) Math.ceil(picture.width() * zoom), (int) Math.ceil(picture.height() * zoom));
        GC gc = new GC(image);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            gc.setFont(font);
            DiagramPainter painter = new GcPainter(gc, new GraphRenderer.Viewport(zoom, 0, 0), look, image.getBounds());
            painter.paint(layout, look, picture);
            painter.paintLegend(layout.diagram(), look, size, layout.height());
            ImageLoader loader = new ImageLoader();
            loader.data = new ImageData[] {image.getImageData()};
            loader.save(out, SWT.IMAGE_PNG);
        } finally {
            gc.dispose();
            image.dispose();
        }
    }
}
