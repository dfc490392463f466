package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.ui.IPackagesViewPart;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Drives the workbench through its widgets, as a user does. */
final class Workbench {
    static final String RANKING_VIEW = "dev.barbell.ui.ranking";

    private static final long PATIENCE_MILLIS = Long.getLong("barbell.patience", 120_000);

    /** The workbench only logs what a view or a job throws. */
    private static final List<String> LOGGED_ERRORS = new CopyOnWriteArrayList<>();

    static {
        Platform.addLogListener((status, plugin) -> {
            Throwable thrown = status.getException();
            if (status.matches(IStatus.ERROR)
                    && (thrown instanceof RuntimeException || thrown instanceof Error)
                    && Arrays.stream(thrown.getStackTrace())
                            .map(StackTraceElement::getClassName)
                            .anyMatch(name -> name.matches("dev\\.barbell\\.(?!ui\\.tests).*"))) {
                LOGGED_ERRORS.add(thrown + " at " + thrown.getStackTrace()[0]);
            }
        });
    }

    private Workbench() {}

    static IWorkbenchPage page() throws CoreException {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getIntroManager().closeIntro(workbench.getIntroManager().getIntro());
        IWorkbenchWindow window = workbench.getWorkbenchWindows()[0];
        window.getShell().setBounds(Display.getCurrent().getBounds());
        return workbench.showPerspective(JavaUI.ID_PERSPECTIVE, window);
    }

    /** Right-clicks an element in the Package Explorer and chooses from the Barbell menu. */
    static void startCommand(Object element, String command) throws CoreException {
        Menu popup = select(element).getTreeViewer().getTree().getMenu();
        Menu barbell = item(popup, "Barbell").getMenu();
        item(barbell, command).notifyListeners(SWT.Selection, new Event());
        barbell.notifyListeners(SWT.Hide, new Event());
        popup.notifyListeners(SWT.Hide, new Event());
    }

    static void choose(Object element, String command) throws CoreException {
        startCommand(element, command);
        awaitJobs();
    }

    static IPackagesViewPart select(Object element) throws CoreException {
        IPackagesViewPart explorer = (IPackagesViewPart) page().showView(JavaUI.ID_PACKAGES);
        explorer.getTreeViewer().refresh();
        explorer.getTreeViewer().setSelection(new StructuredSelection(element), true);
        drain();
        return explorer;
    }

    static void chooseInMenu(Menu menu, String label) {
        item(menu, label).notifyListeners(SWT.Selection, new Event());
        menu.notifyListeners(SWT.Hide, new Event());
        awaitJobs();
    }

    /** From the button that opens a list of choices, and whose text starts so. */
    static void chooseFromButton(String start, String label) {
        chooseInMenu(
                find(Button.class)
                        .filter(button -> button.getText().startsWith(start))
                        .findFirst()
                        .orElseThrow()
                        .getMenu(),
                label);
    }

    static void press(String start) {
        Button button = button(start);
        button.setSelection(!button.getSelection());
        button.notifyListeners(SWT.Selection, new Event());
        awaitJobs();
    }

    private static Button button(String start) {
        return find(Button.class)
                .filter(button -> button.isVisible() && button.getText().startsWith(start))
                .findFirst()
                .orElseThrow();
    }

    static void awaitLabel(String part) {
        await(() -> find(Label.class)
                .anyMatch(label -> label.isVisible() && label.getText().contains(part)));
    }

    private static MenuItem item(Menu menu, String label) {
        menu.notifyListeners(SWT.Show, new Event());
        return Arrays.stream(menu.getItems())
                .filter(item -> item.getText().replaceAll("&|\t.*", "").matches(Pattern.quote(label) + "(: .*)?"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The menu has no " + label + ", but "
                        + Arrays.stream(menu.getItems()).map(MenuItem::getText).toList()));
    }

    static void closeAll() throws CoreException {
        IWorkbenchPage page = page();
        page.closeAllEditors(false);
        Arrays.stream(page.getViewReferences())
                .filter(view -> view.getId().startsWith("dev.barbell"))
                .forEach(page::hideView);
        awaitJobs();
        List<String> errors = List.copyOf(LOGGED_ERRORS);
        LOGGED_ERRORS.clear();
        assertEquals(List.of(), errors);
    }

    static void awaitJobs() {
        await(() -> {
            drain();
            return Job.getJobManager().find("dev.barbell").length == 0;
        });
        drain();
    }

    static void await(BooleanSupplier condition) {
        Display display = Display.getCurrent();
        long end = System.currentTimeMillis() + PATIENCE_MILLIS;
        while (!condition.getAsBoolean()) {
            assertTrue(
                    System.currentTimeMillis() < end,
                    () -> "The workbench did not get there. It says: "
                            + find(Label.class)
                                    .filter(Label::isVisible)
                                    .map(Label::getText)
                                    .toList());
            if (!display.readAndDispatch()) {
                display.timerExec(20, () -> {});
                display.sleep();
            }
        }
    }

    private static void drain() {
        while (Display.getCurrent().readAndDispatch()) {
            Thread.onSpinWait();
        }
    }

    static <T extends Control> Stream<T> find(Class<T> type) {
        return find(PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell(), type);
    }

    static <T extends Control> Stream<T> find(Control root, Class<T> type) {
        Stream<T> below = root instanceof Composite composite
                ? Arrays.stream(composite.getChildren()).flatMap(child -> find(child, type))
                : Stream.empty();
        return Stream.concat(Stream.of(root).filter(type::isInstance).map(type::cast), below);
    }

    static Table table(String name) {
        return find(Table.class)
                .filter(table -> name.equals(table.getData()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no table " + name));
    }

    /** Each row as the cells of the named columns, with spaces between them. */
    static List<String> rows(String tableName, String... columns) {
        Table table = table(tableName);
        List<String> titles = Arrays.stream(table.getColumns())
                .map(column -> column.getText())
                .toList();
        List<String> rows = new ArrayList<>();
        for (int row : IntStream.range(0, table.getItemCount()).toArray()) {
            rows.add(String.join(
                    " ",
                    Arrays.stream(columns)
                            .map(title -> table.getItem(row).getText(titles.indexOf(title)))
                            .toList()));
        }
        return rows;
    }

    static void click(Table table, int row, int eventType) {
        table.setSelection(row);
        table.notifyListeners(eventType, new Event());
    }

    static void pressInDialog(String title, String label) {
        Arrays.stream(Display.getCurrent().getShells())
                .filter(shell -> shell.getText().equals(title))
                .flatMap(shell -> find(shell, Button.class))
                .filter(button -> button.getText().equals(label))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
    }

    /** The text of Barbell's open dialog, which this closes. */
    static Optional<String> dismissDialog() {
        for (Shell shell : Display.getCurrent().getShells()) {
            if (shell.getText().equals("Barbell")) {
                Optional<String> text = find(shell, Label.class)
                        .map(Label::getText)
                        .filter(label -> !label.isEmpty())
                        .findFirst();
                shell.close();
                return text;
            }
        }
        return Optional.empty();
    }
}
