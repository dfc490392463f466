package dev.barbell.ui.widgets;

import dev.barbell.model.recording.Outcome;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** What a table adds to the text of its cells. */
public final class CellDecorations {
    private static final Color BAR = new Color(CellGrid.BLUE);
    private static final int BAR_ALPHA = 70;
    private static final int MARGIN = 3;

    /** The room that a cell keeps around its text, with some for an icon. */
    private static final int PADDING = 28;

    private static final Map<Outcome, String> JUNIT_ICONS = Map.of(
            Outcome.PASSED,
            "testok",
            Outcome.FAILED,
            "testfail",
            Outcome.ABORTED,
            "testassumptionfailed",
            Outcome.SKIPPED,
            "testignored");

    private CellDecorations() {}

    /** {@code share} gives the value from 0 to 1 for a row's index. */
    static void addBars(Table table, int column, IntToDoubleFunction share) {
        table.addListener(SWT.PaintItem, event -> {
            if (event.index == column && event.item instanceof TableItem item) {
                paintBar(event, item.getBounds(column), share.applyAsDouble(table.indexOf(item)));
            }
        });
    }

    public static void paintBar(Event event, Rectangle cell, double share) {
        event.gc.setAlpha(BAR_ALPHA);
        event.gc.setBackground(BAR);
        event.gc.fillRectangle(
                cell.x + MARGIN,
                event.y + MARGIN,
                (int) Math.ceil(share * (cell.width - 2 * MARGIN)),
                event.height - 2 * MARGIN);
        event.gc.setAlpha(255);
    }

    /** A cell that is too narrow for its text has all of it as a tooltip. */
    static void addTooltips(Table table) {
        table.addListener(SWT.MouseMove, event -> {
            TableItem item = table.getItem(new Point(event.x, event.y));
            String tooltip = item == null
                    ? null
                    : IntStream.range(0, table.getColumnCount())
                            .filter(column ->
                                    item.getBounds(column).contains(event.x, event.y) && isCutOff(item, column))
                            .mapToObj(column -> item.getText(column).replace("&", "&&"))
                            .findFirst()
                            .orElse(null);
            if (!Objects.equals(tooltip, table.getToolTipText())) {
                table.setToolTipText(tooltip);
            }
        });
    }

    private static boolean isCutOff(TableItem item, int column) {
        GC measure = new GC(item.getParent());
        try {
            return measure.stringExtent(item.getText(column)).x + PADDING > item.getBounds(column).width;
        } finally {
            measure.dispose();
        }
    }

    /** The JUnit view's own icons, which last as long as the table. */
    public static Function<Outcome, Image> outcomeIcons(Table table) {
        ResourceManager images = new LocalResourceManager(JFaceResources.getResources(), table);
        Map<Outcome, Image> icons = new EnumMap<>(Outcome.class);
        return outcome -> icons.computeIfAbsent(
                outcome,
                same -> images.createImageWithDefault(ResourceLocator.imageDescriptorFromBundle(
                                "org.eclipse.jdt.junit", "icons/full/obj16/" + JUNIT_ICONS.get(outcome) + ".png")
                        .orElse(null)));
    }
}
