package dev.barbell.ui.widgets;

import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.ui.jobs.Jobs;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** A virtual table that sorts by a click on a header, filters by text, and exports what it shows as CSV. */
public final class DataTable<T> {
    private static final int WIDEST_FIXED = 16;

    /** Even an empty row costs GTK some microseconds, so a long table grows by so many between other events. */
    private static final int ROWS_AT_ONCE = 1000;

    private final Composite frame;
    private final Table table;
    private final String name;
    private final List<Column<T>> columns;
    private final MenuManager menu = new MenuManager();
    private List<T> all = List.of();
    private List<T> shown = List.of();
    private String filter = "";
    private @Nullable Comparator<T> order;
    private boolean growing;

    /** The selected row, while the table has not grown that far. */
    private OptionalInt awaited = OptionalInt.empty();

    /** The name is for exported files and screen readers. */
    public DataTable(Composite parent, String name, List<Column<T>> columns) {
        this.name = name;
        this.columns = Column.in(Column.Output.VIEW, columns);
        frame = new Composite(parent, SWT.NONE);
        TableColumnLayout layout = new TableColumnLayout();
        frame.setLayout(layout);
        table = new Table(frame, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.SINGLE);
        table.setHeaderVisible(true);
        table.setData(name);
        table.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        PixelConverter pixels = new PixelConverter(table);
        for (Column<T> column : this.columns) {
            TableColumn header = new TableColumn(table, column.isNumeric() ? SWT.RIGHT : SWT.LEFT);
            header.setText(column.title());
            header.setToolTipText(column.meaning());
            int width = pixels.convertWidthInCharsToPixels(column.width() + 3);
            // Names and sentences share what the numbers leave, and may shrink to a third.
            layout.setColumnData(
                    header,
                    column.width() > WIDEST_FIXED
                            ? new ColumnWeightData(column.width(), width / 3)
                            : new ColumnPixelData(width));
            header.addListener(SWT.Selection, event -> sortBy(header, column));
        }
        table.addListener(SWT.SetData, event -> {
            T row = shown.get(event.index);
            ((TableItem) event.item)
                    .setText(this.columns.stream()
                            .map(column -> column.text().apply(row))
                            .toArray(String[]::new));
        });
        table.addListener(SWT.Selection, event -> awaited = OptionalInt.empty());
        addAction("&Export as CSV...", this::export);
        table.setMenu(menu.createContextMenu(table));
    }

    public Composite control() {
        return frame;
    }

    public void setRows(List<T> rows) {
        all = rows;
        refresh();
    }

    /** Keeps the rows in which some column of text has this, in any letter case. */
    public void setFilter(String text) {
        filter = text.strip().toLowerCase(Locale.ROOT);
        refresh();
    }

    public Optional<T> selected() {
        int index = awaited.orElse(table.getSelectionIndex());
        return index < 0 ? Optional.empty() : Optional.of(shown.get(index));
    }

    /** Selects the first row that matches, or else the first of all. */
    public void select(Predicate<T> wanted) {
        if (!shown.isEmpty()) {
            select(IntStream.range(0, shown.size())
                    .filter(i -> wanted.test(shown.get(i)))
                    .findFirst()
                    .orElse(0));
        }
    }

    private void select(int index) {
        deselect();
        if (index < table.getItemCount()) {
            table.setSelection(index);
        } else {
            awaited = OptionalInt.of(index);
        }
    }

    public void deselect() {
        awaited = OptionalInt.empty();
        table.deselectAll();
    }

    public void onSelect(Runnable listener) {
        table.addListener(SWT.Selection, event -> listener.run());
    }

    /** Offers a command on the selected row in the context menu. The first one is also the double-click's. */
    public void onOpen(String label, Consumer<T> opener) {
        Runnable open = () -> selected().ifPresent(opener);
        if (!table.isListening(SWT.DefaultSelection)) {
            table.addListener(SWT.DefaultSelection, event -> open.run());
        }
        addAction(label, open);
    }

    private void addAction(String label, Runnable command) {
        menu.add(Panels.action(label, command));
    }

    private void sortBy(TableColumn header, Column<T> column) {
        boolean descending = header.equals(table.getSortColumn())
                ? table.getSortDirection() == SWT.UP
                : column.isNumeric() && table.indexOf(header) > 0;
        table.setSortColumn(header);
        table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
        order = descending ? column.order().reversed() : column.order();
        refresh();
    }

    private void refresh() {
        Optional<T> selected = selected();
        Stream<T> rows = all.stream().filter(this::matches);
        shown = (order == null ? rows : rows.sorted(order)).toList();
        deselect();
        if (shown.size() < table.getItemCount() - ROWS_AT_ONCE) {
            // Quicker than taking the rows away one by one.
            table.removeAll();
        }
        grow();
        table.clearAll();
        selected.ifPresent(this::selectAgain);
    }

    private void grow() {
        table.setItemCount(Math.min(shown.size(), table.getItemCount() + ROWS_AT_ONCE));
        awaited.ifPresent(this::select);
        if (table.getItemCount() < shown.size() && !growing) {
            growing = true;
            Jobs.onUiThread(table, () -> {
                growing = false;
                grow();
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing a row's contents with those of all others takes too long.
    private void selectAgain(T row) {
        IntStream.range(0, shown.size())
                .filter(i -> i < ROWS_AT_ONCE ? row.equals(shown.get(i)) : row == shown.get(i))
                .findFirst()
                .ifPresent(this::select);
    }

    private boolean matches(T row) {
        return filter.isEmpty()
                || columns.stream()
                        .filter(column -> !column.isNumeric())
                        .anyMatch(column -> String.valueOf(column.value().apply(row))
                                .toLowerCase(Locale.ROOT)
                                .contains(filter));
    }

    private void export() {
        ResultTable<T> rows = new ResultTable<>(shown, columns);
        Panels.export(
                table.getShell(),
                name.toLowerCase(Locale.ROOT) + ".csv",
                out -> rows.writeCsv(out, Column.Output.VIEW, Column::title));
    }
}
