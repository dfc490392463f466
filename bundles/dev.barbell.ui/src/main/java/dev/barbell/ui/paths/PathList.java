package dev.barbell.ui.paths;

import dev.barbell.core.report.Column;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A table of paths, with a pane below it that tells all about the selected one. */
final class PathList<T> {
    private final DataTable<T> table;
    private final Text details;

    PathList(Composite grid, String name, List<Column<T>> columns, Function<T, String> inFull, Consumer<T> onSelect) {
        SashForm both = new SashForm(grid, SWT.VERTICAL);
        Panels.fill(both);
        table = new DataTable<>(both, name, columns);
        details = new Text(both, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL | SWT.READ_ONLY);
        details.setData(name);
        both.setWeights(62, 38);
        table.onSelect(() -> table.selected().ifPresent(path -> {
            details.setText(inFull.apply(path));
            onSelect.accept(path);
        }));
    }

    DataTable<T> table() {
        return table;
    }

    void setRows(List<T> paths) {
        table.setRows(paths);
        if (table.selected().isEmpty()) {
            details.setText(
                    paths.isEmpty() ? "" : "Select a path to see all of it here, in the graph and in the editor.");
        }
    }
}
