package dev.barbell.ui.coverage;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.widgets.CellDecorations;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** The hover's content: a line's coverage, and its tests with their outcomes, to open or run. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
final class LineTestsPopup extends AbstractInformationControl implements IInformationControlExtension2 {
    private static final int MOST_ROWS_IN_SIGHT = 8;
    private static final int WIDTH_IN_DIGITS = 72;

    private Composite panel;
    private Label summary;
    private Table table;
    private Composite buttons;
    private @Nullable CoverageAnnotation line;
    private List<RecordedTest> tests = List.of();
    private Set<TestKey> due = Set.of();

    LineTestsPopup(Shell parent) {
        super(parent, true);
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(panel);
        int width = WIDTH_IN_DIGITS * Panels.widthOfDigit(panel);
        summary = new Label(panel, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(summary);
        table = new Table(panel, SWT.VIRTUAL | SWT.FULL_SELECTION);
        Function<Outcome, Image> icons = CellDecorations.outcomeIcons(table);
        table.addListener(SWT.SetData, event -> {
            RecordedTest test = tests.get(event.index);
            String outcome = due.contains(test.test().key())
                    ? "due"
                    : test.result().outcome().label();
            ((TableItem) event.item)
                    .setText(ShortNames.withoutPackages(test.test().name()) + "  (" + outcome + ")");
            ((TableItem) event.item).setImage(icons.apply(test.result().outcome()));
        });
        table.addListener(SWT.DefaultSelection, event -> onSelected(this::open));
        buttons = Panels.grid(panel, 4);
        Panels.button(buttons, "&Open", () -> onSelected(this::open));
        Panels.button(buttons, "&Run", () -> onSelected((project, test) -> run(project, List.of(test))));
        Panels.button(buttons, "Run &All", () -> onSelected((project, test) -> run(project, tests)));
        Panels.button(
                buttons,
                "Show Only &Its Coverage",
                () -> onSelected((project, test) ->
                        CoverageView.openFor(page(), project, test.test().key())));
    }

    private static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
    }

    private void onSelected(BiConsumer<IJavaProject, RecordedTest> command) {
        command.accept(Objects.requireNonNull(line).recorded(), tests.get(Math.max(0, table.getSelectionIndex())));
        dispose();
    }

    private void open(IJavaProject project, RecordedTest test) {
        new SourceOpener(() -> project).openTest(test.test());
    }

    private static void run(IJavaProject project, List<RecordedTest> chosen) {
        Set<TestKey> keys = chosen.stream().map(test -> test.test().key()).collect(Collectors.toSet());
        Jobs.start(
                "Running " + NumberFormats.count(keys.size(), "test"),
                monitor -> Launches.launch(project, launch -> launch.runOnly(keys), monitor));
    }

    @Override
    public void setInput(Object input) {
        CoverageAnnotation shown = (CoverageAnnotation) input;
        line = shown;
        tests = shown.tests();
        due = shown.dueTests();
        Panels.say(summary, shown.getText());
        table.removeAll();
        table.setItemCount(tests.size());
        table.setSelection(0);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, table.getItemHeight() * Math.min(tests.size(), MOST_ROWS_IN_SIGHT))
                .exclude(tests.isEmpty())
                .applyTo(table);
        GridDataFactory.fillDefaults().exclude(tests.isEmpty()).applyTo(buttons);
        table.setVisible(!tests.isEmpty());
        buttons.setVisible(!tests.isEmpty());
    }

    @Override
    public boolean hasContents() {
        return line != null;
    }

    @Override
    public Point computeSizeHint() {
        return getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    }

    /** With this, the hover stays when the mouse moves into it. */
    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return LineTestsPopup::new;
    }
}
