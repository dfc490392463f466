package dev.barbell.ui.widgets;

import dev.barbell.core.report.Column;
import dev.barbell.ui.jobs.Jobs;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The arrangements that several views have. */
public final class Panels {
    /** Text that is squeezed further wraps at each letter, and takes all the height. */
    private static final int NARROWEST_TEXT = 130;

    private Panels() {}

    public static Composite grid(Composite parent, int columns) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).spacing(8, 4).applyTo(grid);
        return grid;
    }

    /** A label that wraps and takes the width that is left. */
    public static Label summary(Composite grid) {
        Label summary = new Label(grid, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(NARROWEST_TEXT, SWT.DEFAULT)
                .minSize(NARROWEST_TEXT, SWT.DEFAULT)
                .applyTo(summary);
        return summary;
    }

    /** Sets a label's text, in which an ampersand is no mnemonic, and makes room for it. */
    public static void say(Label label, String text) {
        label.setText(text.replace("&", "&&"));
        label.requestLayout();
    }

    /** It is measured, as a font may misreport its average width. */
    public static int widthOfDigit(Control control) {
        GC measure = new GC(control);
        try {
            return measure.stringExtent("0").x;
        } finally {
            measure.dispose();
        }
    }

    public static Button button(Composite grid, String label, Runnable command) {
        Button button = new Button(grid, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, event -> command.run());
        return button;
    }

    /** Adds a table to a folder, as a tab. */
    public static <T> DataTable<T> tab(CTabFolder folder, String name, List<Column<T>> columns) {
        DataTable<T> table = new DataTable<>(folder, name, columns);
        tab(folder, name, table.control());
        return table;
    }

    public static Text search(Composite grid, String purpose) {
        Text text = new Text(grid, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        text.setMessage(purpose);
        GridDataFactory.swtDefaults().hint(110, SWT.DEFAULT).applyTo(text);
        return text;
    }

    /** Lets a control have a whole row, and all the height that is left. */
    public static void fill(Control control) {
        GridDataFactory.fillDefaults()
                .span(((GridLayout) control.getParent().getLayout()).numColumns, 1)
                .grab(true, true)
                .applyTo(control);
    }

    /** Adds a table with a filter above it, to a grid of two columns whose first cell is taken. */
    public static <T> DataTable<T> filteredTable(Composite grid, String name, List<Column<T>> columns) {
        Text filter = search(grid, "Filter");
        DataTable<T> table = new DataTable<>(grid, name, columns);
        fill(table.control());
        filter.addModifyListener(event -> table.setFilter(filter.getText()));
        return table;
    }

    public static void tab(CTabFolder folder, String name, Control control) {
        CTabItem item = new CTabItem(folder, SWT.NONE);
        item.setText(name);
        item.setControl(control);
        folder.setSelection(0);
    }

    /** Text for a file. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    /** Asks where to save, and writes there in a job. */
    public static void export(Shell shell, String suggestedName, Content content) {
        askWhereToSave(shell, suggestedName)
                .ifPresent(file -> Jobs.start("Exporting " + file, monitor -> {
                    try (Writer out = Files.newBufferedWriter(file)) {
                        content.writeTo(out);
                    }
                }));
    }

    public static Optional<Path> askWhereToSave(Shell shell, String suggestedName) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setFileName(suggestedName);
        dialog.setOverwrite(true);
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    public static IAction action(String label, Runnable command) {
        return new Action(label) {
            @Override
            public void run() {
                command.run();
            }
        };
    }
}
