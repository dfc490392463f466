package dev.barbell.ui.diversity;

import dev.barbell.model.diversity.Counts;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.RecordedTest;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.eclipse.ui.themes.ColorUtil;
import org.jspecify.annotations.Nullable;

/**
 * Tests against conditionals. Tests that push alike are neighbours, and each cell has text or a sign besides its
 * colour.
 */
final class HeatMap {
    private static final RGB TRUE = new RGB(66, 133, 204);
    private static final RGB FALSE = new RGB(226, 120, 26);
    private static final RGB EVEN = new RGB(222, 222, 222);
    private static final Color INK = new Color(0, 0, 0);
    private static final int GAP = 4;

    /** Rows and columns are the numbers of tests and of conditionals. */
    record Grid(Diversity diversity, List<Integer> rows, List<Integer> columns) {
        Decision decisionAt(int column) {
            return diversity.matrix().decisions().get(columns.get(column));
        }

        Counts countsAt(int row, int column) {
            return diversity.matrix().column(columns.get(column)).of(rows.get(row));
        }

        RecordedTest testAt(int row) {
            return diversity.matrix().tests().get(rows.get(row));
        }

        String nameAt(int row) {
            return Names.withoutPackages(diversity.idOf(rows.get(row)));
        }
    }

    private final Canvas canvas;
    private @Nullable Grid grid;
    private int left;
    private int cellWidth = 1;
    private int cellHeight = 1;
    private boolean wide;

    HeatMap(Composite parent, Consumer<RecordedTest> openTest, Consumer<Decision> openConditional) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        canvas.setData("Heat map");
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event ->
                        event.result = "Heat map of tests against conditionals. The Conditionals tab has its totals."));
        canvas.addPaintListener(event -> Optional.ofNullable(grid).ifPresent(shown -> paint(event.gc, shown)));
        canvas.addListener(SWT.Resize, event -> measure());
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.MouseMove, event -> canvas.setToolTipText(describe(rowAt(event.y), columnAt(event.x))));
        canvas.addListener(SWT.KeyDown, event -> scroll(event.keyCode));
        canvas.addListener(SWT.MouseDoubleClick, event -> {
            Grid shown = grid;
            if (shown != null && columnAt(event.x) >= 0) {
                openConditional.accept(shown.decisionAt(columnAt(event.x)));
            } else if (shown != null && rowAt(event.y) >= 0) {
                openTest.accept(shown.testAt(rowAt(event.y)));
            }
        });
    }

    Control control() {
        return canvas;
    }

    void show(Grid next) {
        grid = next;
        canvas.getHorizontalBar().setSelection(0);
        canvas.getVerticalBar().setSelection(0);
        measure();
    }

    private void measure() {
        Grid shown = grid;
        if (shown == null) {
            return;
        }
        PixelConverter pixels = new PixelConverter(canvas);
        Rectangle area = canvas.getClientArea();
        int longest = IntStream.range(0, Math.min(shown.rows().size(), 200))
                .map(row -> shown.nameAt(row).length())
                .max()
                .orElse(0);
        int widest = pixels.convertWidthInCharsToPixels(11);
        int room = Math.max(
                area.width * 2 / 5, area.width - widest * shown.columns().size());
        left = Math.min(room, pixels.convertWidthInCharsToPixels(Math.max(20, longest * 9 / 8 + 2)));
        cellHeight = pixels.convertHeightInCharsToPixels(1) + GAP;
        int share = (area.width - left) / Math.max(1, shown.columns().size());
        cellWidth = Math.max(cellHeight, Math.min(widest, share));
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
        bar.setSelection(bar.getSelection()
                + switch (key) {
                    case SWT.ARROW_LEFT, SWT.ARROW_UP -> -1;
                    case SWT.ARROW_RIGHT, SWT.ARROW_DOWN -> 1;
                    case SWT.PAGE_UP -> -bar.getThumb();
                    case SWT.PAGE_DOWN -> bar.getThumb();
                    default -> 0;
                });
        canvas.redraw();
    }

    /** Negative outside the rows. */
    private int rowAt(int y) {
        int row = y / cellHeight - 1 + canvas.getVerticalBar().getSelection();
        return grid != null && y >= cellHeight && row < grid.rows().size() ? row : -1;
    }

    private int columnAt(int x) {
        int column = (x - left) / cellWidth + canvas.getHorizontalBar().getSelection();
        return grid != null && x >= left && column < grid.columns().size() ? column : -1;
    }

    private @Nullable String describe(int row, int column) {
        Grid shown = grid;
        if (shown == null || (row < 0 && column < 0)) {
            return null;
        } else if (column < 0) {
            return shown.nameAt(row).replace("&", "&&");
        }
        Decision decision = shown.decisionAt(column);
        String where = decision.kind().label() + " at " + decision.where();
        if (row < 0) {
            return where;
        }
        Counts counts = shown.countsAt(row, column);
        return (shown.nameAt(row) + "\n" + where + ": " + (counts.reached() ? Minings.inWords(counts) : "not reached"))
                .replace("&", "&&");
    }

    private void paint(GC gc, Grid shown) {
        Rectangle area = canvas.getClientArea();
        int firstRow = canvas.getVerticalBar().getSelection();
        int firstColumn = canvas.getHorizontalBar().getSelection();
        int rows = Math.min(shown.rows().size() - firstRow, area.height / cellHeight);
        int columns = Math.min(shown.columns().size() - firstColumn, (area.width - left) / cellWidth + 1);
        if (rows <= 0) {
            return;
        }
        gc.setForeground(canvas.getForeground());
        gc.drawText(shortened(gc, wide ? "True/false on line" : "+ true, − false, = even. Line"), GAP, GAP / 2, true);
        int free = 0;
        for (int column = 0; column < columns; column++) {
            String line =
                    Integer.toString(shown.decisionAt(firstColumn + column).line());
            int width = gc.textExtent(line).x;
            int x = left + column * cellWidth + Math.max(0, (cellWidth - width) / 2);
            if (x >= free) {
                gc.drawText(line, x, GAP / 2, true);
                free = x + width + GAP;
            }
        }
        for (int row = 0; row < rows; row++) {
            int y = (row + 1) * cellHeight;
            gc.setForeground(canvas.getForeground());
            gc.drawText(shortened(gc, shown.nameAt(firstRow + row)), GAP, y + GAP / 2, true);
            gc.setForeground(INK);
            for (int column = 0; column < columns; column++) {
                paintCell(gc, shown.countsAt(firstRow + row, firstColumn + column), left + column * cellWidth, y);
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

    private void paintCell(GC gc, Counts counts, int x, int y) {
        if (!counts.reached()) {
            return;
        }
        double value = counts.diversity();
        gc.setBackground(
                new Color(ColorUtil.blend(value > 0 ? TRUE : FALSE, EVEN, (int) Math.round(100 * Math.abs(value)))));
        gc.fillRectangle(x, y, cellWidth - 1, cellHeight - 1);
        String sign = value == 0 ? "=" : value > 0 ? "+" : "−";
        String text = wide && gc.textExtent(counts.toString()).x < cellWidth ? counts.toString() : sign;
        gc.drawText(text, x + (cellWidth - gc.textExtent(text).x) / 2, y + GAP / 2, true);
    }
}
