package dev.barbell.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ScrollBar;
import org.jspecify.annotations.Nullable;

/** A matrix of any size with a name for each row. Each cell has text or a sign besides its colour. */
public final class CellGrid {
    public static final RGB BLUE = new RGB(66, 133, 204);
    public static final RGB ORANGE = new RGB(226, 120, 26);
    public static final RGB GREY = new RGB(222, 222, 222);

    private static final Color INK = new Color(0, 0, 0);
    private static final int GAP = 4;

    /** {@code sign} stands in for {@code text} where there is no room, and {@code meaning} is for the tool tip. */
    public record Cell(RGB colour, String text, String sign, String meaning) {}

    /** A row or a column. Above a column there is only room for {@code label}. */
    public record Heading(String name, String label, Runnable open) {}

    /** Only the headings and cells in sight are asked for. The short legend is for narrow cells, which show signs. */
    public record Cells(
            List<Heading> rows,
            List<Heading> columns,
            String legend,
            String shortLegend,
            BiFunction<Integer, Integer, Optional<Cell>> cells) {}

    private final Canvas canvas;
    private @Nullable Cells cells;
    private int left;
    private int cellWidth = 1;
    private int cellHeight = 1;
    private boolean wide;

    /** The name is for screen readers. */
    public CellGrid(Composite parent, String name) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        canvas.setData(name);
        canvas.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        canvas.addPaintListener(event -> Optional.ofNullable(cells).ifPresent(shown -> paint(event.gc, shown)));
        canvas.addListener(SWT.Resize, event -> measure());
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(
                SWT.MouseMove,
                event -> canvas.setToolTipText(
                        describe(rowAt(event.y), columnAt(event.x)).replace("&", "&&")));
        canvas.addListener(SWT.KeyDown, event -> scroll(event.keyCode));
        canvas.addListener(SWT.MouseDoubleClick, event -> {
            Cells shown = cells;
            if (shown != null && columnAt(event.x) >= 0) {
                shown.columns().get(columnAt(event.x)).open().run();
            } else if (shown != null && rowAt(event.y) >= 0) {
                shown.rows().get(rowAt(event.y)).open().run();
            }
        });
    }

    public Control control() {
        return canvas;
    }

    public void show(Cells next) {
        cells = next;
        canvas.getHorizontalBar().setSelection(0);
        canvas.getVerticalBar().setSelection(0);
        measure();
    }

    private void measure() {
        Cells shown = cells;
        if (shown == null) {
            return;
        }
        PixelConverter pixels = new PixelConverter(canvas);
        Rectangle area = canvas.getClientArea();
        int longest = IntStream.range(0, Math.min(shown.rows().size(), 200))
                .map(row -> shown.rows().get(row).name().length())
                .max()
                .orElse(0);
        int widest = pixels.convertWidthInCharsToPixels(11);
        int room = Math.max(
                area.width * 2 / 5, area.width - widest * shown.columns().size());
        left = Math.min(
                room,
                pixels.convertWidthInCharsToPixels(Math.max(shown.shortLegend().length(), longest) * 9 / 8 + 2));
        cellHeight = pixels.convertHeightInCharsToPixels(1) + GAP;
        cellWidth = Math.max(
                cellHeight,
                Math.min(
                        widest,
                        (area.width - left) / Math.max(1, shown.columns().size())));
        wide = cellWidth >= pixels.convertWidthInCharsToPixels(6);
        fit(canvas.getHorizontalBar(), shown.columns().size(), (area.width - left) / cellWidth);
        fit(canvas.getVerticalBar(), shown.rows().size(), area.height / cellHeight - 1);
        canvas.redraw();
    }

    private static void fit(ScrollBar bar, int all, int visible) {
        int page = Math.max(1, Math.min(all, visible));
        bar.setValues(bar.getSelection(), 0, Math.max(1, all), page, 1, page);
    }

    private void scroll(int key) {
        ScrollBar bar =
                key == SWT.ARROW_LEFT || key == SWT.ARROW_RIGHT ? canvas.getHorizontalBar() : canvas.getVerticalBar();
        int step = switch (key) {
            case SWT.ARROW_LEFT, SWT.ARROW_UP -> -1;
            case SWT.ARROW_RIGHT, SWT.ARROW_DOWN -> 1;
            case SWT.PAGE_UP -> -bar.getThumb();
            case SWT.PAGE_DOWN -> bar.getThumb();
            default -> 0;
        };
        bar.setSelection(bar.getSelection() + step);
        canvas.redraw();
    }

    /** Negative outside the rows. */
    private int rowAt(int y) {
        int row = y / cellHeight - 1 + canvas.getVerticalBar().getSelection();
        return cells != null && y >= cellHeight && row < cells.rows().size() ? row : -1;
    }

    private int columnAt(int x) {
        int column = (x - left) / cellWidth + canvas.getHorizontalBar().getSelection();
        return cells != null && x >= left && column < cells.columns().size() ? column : -1;
    }

    private String describe(int row, int column) {
        Cells shown = cells;
        if (shown == null || (row < 0 && column < 0)) {
            return "";
        } else if (row < 0 || column < 0) {
            return row < 0
                    ? shown.columns().get(column).name()
                    : shown.rows().get(row).name();
        }
        return shown.rows().get(row).name() + "\n" + shown.columns().get(column).name() + ": "
                + shown.cells().apply(row, column).map(Cell::meaning).orElse("not reached");
    }

    private void paint(GC gc, Cells shown) {
        Rectangle area = canvas.getClientArea();
        int firstRow = canvas.getVerticalBar().getSelection();
        int firstColumn = canvas.getHorizontalBar().getSelection();
        int rows = Math.min(shown.rows().size() - firstRow, area.height / cellHeight);
        int columns = Math.min(shown.columns().size() - firstColumn, (area.width - left) / cellWidth + 1);
        if (rows <= 0) {
            return;
        }
        gc.setForeground(canvas.getForeground());
        gc.drawText(shortened(gc, wide ? shown.legend() : shown.shortLegend()), GAP, GAP / 2, true);
        int free = 0;
        for (int column = 0; column < columns; column++) {
            String label = shown.columns().get(firstColumn + column).label();
            int width = gc.textExtent(label).x;
            int x = left + column * cellWidth + Math.max(0, (cellWidth - width) / 2);
            if (x >= free) {
                gc.drawText(label, x, GAP / 2, true);
                free = x + width + GAP;
            }
        }
        for (int row = 0; row < rows; row++) {
            int y = (row + 1) * cellHeight;
            gc.setForeground(canvas.getForeground());
            gc.drawText(shortened(gc, shown.rows().get(firstRow + row).name()), GAP, y + GAP / 2, true);
            gc.setForeground(INK);
            for (int column = 0; column < columns; column++) {
                int x = left + column * cellWidth;
                shown.cells().apply(firstRow + row, firstColumn + column).ifPresent(cell -> paintCell(gc, cell, x, y));
            }
        }
    }

    /** Keeps the end, which tells tests of one class apart. */
    private String shortened(GC gc, String name) {
        String text = name;
        for (int cut = 1; cut < name.length() && gc.textExtent(text).x > left - 2 * GAP; cut += 2) {
            text = "…" + name.substring(cut);
        }
        return text;
    }

    private void paintCell(GC gc, Cell cell, int x, int y) {
        gc.setBackground(new Color(cell.colour()));
        gc.fillRectangle(x, y, cellWidth - 1, cellHeight - 1);
        String text = wide && gc.textExtent(cell.text()).x < cellWidth ? cell.text() : cell.sign();
        gc.drawText(text, x + (cellWidth - gc.textExtent(text).x) / 2, y + GAP / 2, true);
    }
}
