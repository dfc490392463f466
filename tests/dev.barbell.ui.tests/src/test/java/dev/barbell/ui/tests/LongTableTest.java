package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.barbell.core.report.Column;
import dev.barbell.ui.widgets.DataTable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LongTableTest {
    private static final int ROWS = 7500;

    private final Shell shell = new Shell(Display.getCurrent());
    private final DataTable<String> rows =
            new DataTable<>(shell, "Rows", List.of(Column.text("Name", "", 20, Function.identity())));
    private final Table table = (Table) rows.control().getChildren()[0];

    @BeforeEach
    void selectARowThatIsNotThereYet() {
        rows.setRows(IntStream.range(0, ROWS).mapToObj(i -> "row " + i).toList());
        rows.select("row 7001"::equals);
        assertTrue(table.getItemCount() < 7001);
    }

    @AfterEach
    void close() {
        shell.dispose();
    }

    @Test
    void growsToTheSelectedRow() {
        assertEquals(Optional.of("row 7001"), rows.selected());

        Workbench.await(() -> table.getItemCount() == ROWS);

        assertEquals("row 7001", table.getSelection()[0].getText());
    }

    @Test
    void keepsAClickMadeWhileItGrows() {
        Workbench.click(table, 3, SWT.Selection);

        Workbench.await(() -> table.getItemCount() == ROWS);

        assertEquals(Optional.of("row 3"), rows.selected());
    }

    @Test
    void sortsAndFiltersOffTheUiThread() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Column<Integer> number = Column.count("Number", "", row -> row);
        Column<Integer> name = new Column<>(
                "",
                "Name",
                "",
                20,
                Column.Kind.TEXT,
                row -> {
                    threads.add(Thread.currentThread());
                    return "row " + row;
                },
                row -> "",
                Set.of(Column.Output.VIEW));
        DataTable<Integer> many = new DataTable<>(shell, "Many", List.of(number, name));
        Table shown = (Table) many.control().getChildren()[0];
        many.setRows(IntStream.range(0, 50_000).boxed().toList());

        shown.getColumn(1).notifyListeners(SWT.Selection, new Event());
        many.setFilter("row 4999");
        Workbench.awaitJobs();

        assertEquals(11, shown.getItemCount());
        assertEquals("49990", shown.getItem(1).getText());
        assertFalse(threads.contains(Thread.currentThread()));
    }

    @Test
    void keepsTheSelectionThroughAFilter() {
        rows.setFilter("row 700");
        Workbench.awaitJobs();

        // Row 700, and rows 7000 to 7009.
        assertEquals(11, table.getItemCount());
        assertEquals(2, table.getSelectionIndex());

        rows.setFilter("");
        Workbench.await(() -> table.getItemCount() == ROWS);

        assertEquals(7001, table.getSelectionIndex());
    }
}
