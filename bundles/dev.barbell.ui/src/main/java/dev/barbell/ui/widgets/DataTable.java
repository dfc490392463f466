package dev.barbell.ui.widgets;

import com.google.common.collect.Iterables;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.recording.Outcome;
import dev.barbell.ui.jobs.Jobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** A virtual table that sorts by a click on a header, filters by text, and exports what it shows as CSV. */
public final class DataTable<T> {
    private static final int WIDEST_FIXED = 16;
    private static final String ON_ROWS = "rows";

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
    private final List<Runnable> selectionListeners = new ArrayList<>();
    private @Nullable Function<T, Image> icons;

    /** Counts the changes of rows, order and filter, so that a job's late result can be dropped. */
    private int requests;

    private boolean arranging;

    /** The row to select once the job has arranged the rows. */
    private @Nullable Predicate<T> wantedLater;

    /** The selected row, while the table has not grown that far. */
    private OptionalInt awaited = OptionalInt.empty();

    /** The name is for exported files and screen readers. */
    public DataTable(Composite parent, String name, List<Column<T>> columns) {
        this.name = name;
        this.columns = Column.in(Column.Output.VIEW, columns);
        frame = new Composite(parent, SWT.NONE);
        TableColumnLayout layout = new TableColumnLayout();
        frame.setLayout(layout);
        table = new Table(frame, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.MULTI);
        table.setHeaderVisible(true);
        table.setData(name);
        table.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
        int digit = Panels.widthOfDigit(table);
        for (Column<T> column : this.columns) {
            TableColumn header = new TableColumn(table, column.isNumeric() ? SWT.RIGHT : SWT.LEFT);
            header.setText(column.title());
            header.setToolTipText(column.meaning());
            int width = digit * (column.width() + 2);
            // Names and sentences share what the numbers leave, and may shrink to a third.
            layout.setColumnData(
                    header,
                    column.width() > WIDEST_FIXED
                            ? new ColumnWeightData(column.width(), width / 3)
                            : new ColumnPixelData(width));
            header.addListener(SWT.Selection, event -> sortBy(header, column));
            if (column.kind() == Column.Kind.SHARE) {
                CellDecorations.addBars(
                        table,
                        table.indexOf(header),
                        row -> column.value().apply(shown.get(row)) instanceof Number share ? share.doubleValue() : 0);
            }
        }
        table.addListener(SWT.SetData, event -> {
            T row = shown.get(event.index);
            ((TableItem) event.item)
                    .setText(this.columns.stream()
                            .map(column -> column.text().apply(row))
                            .toArray(String[]::new));
            if (icons != null) {
                ((TableItem) event.item).setImage(iconColumn(), icons.apply(row));
            }
        });
        table.addListener(SWT.Selection, event -> {
            awaited = OptionalInt.empty();
            selectionListeners.forEach(Runnable::run);
        });
        table.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
                copy();
            }
        });
        CellDecorations.addTooltips(table);
        menu.add(new Separator(ON_ROWS));
        menu.add(new Separator());
        addAction("&Copy", this::copy);
        addAction("&Export as CSV...", this::export);
        table.setMenu(menu.createContextMenu(table));
    }

    public Composite control() {
        return frame;
    }

    /** Puts an icon before each row's name. */
    public void showOutcomes(Function<T, Outcome> outcome) {
        icons = outcome.andThen(CellDecorations.outcomeIcons(table));
    }

    private int iconColumn() {
        return Math.max(0, Iterables.indexOf(columns, column -> column.kind() == Column.Kind.NAME));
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
        if (arranging) {
            wantedLater = wanted;
        } else if (!shown.isEmpty()) {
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
        selectionListeners.add(listener);
    }

    /** Offers a command on the selected row in the context menu. The first one is also the double-click's. */
    public void onOpen(String label, Consumer<T> opener) {
        Runnable open = () -> selected().ifPresent(opener);
        if (!table.isListening(SWT.DefaultSelection)) {
            table.addListener(SWT.DefaultSelection, event -> open.run());
        }
        menu.appendToGroup(ON_ROWS, Panels.action(label, open));
    }

    /** Offers a command on all the selected rows in the context menu. */
    public void onRows(String label, Consumer<List<T>> command) {
        menu.appendToGroup(
                ON_ROWS,
                Panels.action(
                        label,
                        () -> Optional.of(selectedRows())
                                .filter(rows -> !rows.isEmpty())
                                .ifPresent(command)));
    }

    private List<T> selectedRows() {
        return Arrays.stream(table.getSelectionIndices())
                .sorted()
                .mapToObj(shown::get)
                .toList();
    }

    /** Whole names, and tabs between the cells. */
    private void copy() {
        copy(selectedRows().stream()
                .map(row -> columns.stream()
                        .map(column -> column.isNumeric()
                                ? column.text().apply(row)
                                : String.valueOf(column.value().apply(row)))
                        .collect(Collectors.joining("\t")))
                .toList());
    }

    public void copy(List<String> lines) {
        if (!lines.isEmpty()) {
            Clipboard clipboard = new Clipboard(table.getDisplay());
            clipboard.setContents(
                    new Object[] {String.join(System.lineSeparator(), lines)},
                    new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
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
        int request = ++requests;
        String text = filter;
        Stream<T> matching = all.stream().filter(row -> matches(row, text));
        Stream<T> rows = order == null ? matching : matching.sorted(order);
        arranging = all.size() > ROWS_AT_ONCE && (order != null || !text.isEmpty());
        if (!arranging) {
            wantedLater = null;
            show(rows.toList());
            return;
        }
        Job job = Jobs.create("Sorting and filtering", monitor -> {
            List<T> arranged = rows.toList();
            Jobs.onUiThread(table, () -> {
                if (request == requests) {
                    showLate(arranged);
                }
            });
        });
        job.setSystem(true);
        job.schedule();
    }

    private void showLate(List<T> rows) {
        Predicate<T> wanted = wantedLater;
        arranging = false;
        wantedLater = null;
        show(rows);
        if (wanted != null) {
            select(wanted);
            selectionListeners.forEach(Runnable::run);
        }
    }

    private void show(List<T> rows) {
        Optional<T> selected = selected();
        shown = rows;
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

    private boolean matches(T row, String text) {
        return text.isEmpty()
                || columns.stream()
                        .filter(column -> !column.isNumeric())
                        .anyMatch(column -> String.valueOf(column.value().apply(row))
                                .toLowerCase(Locale.ROOT)
                                .contains(text));
    }

    private void export() {
        ResultTable<T> rows = new ResultTable<>(shown, columns);
        Panels.export(
                table.getShell(),
                name.toLowerCase(Locale.ROOT) + ".csv",
                out -> rows.writeCsv(out, Column.Output.VIEW, Column::title));
    }
}
