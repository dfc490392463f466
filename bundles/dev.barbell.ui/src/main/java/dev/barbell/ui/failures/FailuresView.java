package dev.barbell.ui.failures;

import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.SourceLine;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.core.diagnosis.FailureDiagnoser;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.FailureColumns;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** Lists the tests that failed in their last run with their suspects, and proves a cause by reruns. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class FailuresView extends ProjectView<List<Diagnosis>> {
    private static final String ID = "dev.barbell.ui.failures";
    private static final int MOST_SUSPECTS = 5;

    /**
     * What reruns have shown, by the ids of the tests. It holds while the test fails at the same place after the same
     * edits.
     */
    private final Map<String, Diagnosis> rerun = new ConcurrentHashMap<>();

    private volatile String outsideTests = "";

    private Label summary;
    private Button prove;
    private DataTable<Diagnosis> table;
    private Text detail;

    public FailuresView() {
        super(EmptyPage.Offer.toRecord("This view tells why tests have failed."));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project) {
        open(page, ID, FailuresView.class, project, view -> {});
    }

    static void open(IWorkbenchPage page) {
        try {
            page.showView(ID);
        } catch (PartInitException e) {
            ErrorDialogs.show("Cannot open the view: " + e.getMessage());
        }
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 2);
        summary = Panels.summary(panel);
        prove = Panels.button(panel, "&Find the Cause", () -> table.selected().ifPresent(this::prove));
        prove.setToolTipText(
                "Runs the selected test again: alone, after earlier tests, and on a copy without your edits");
        SashForm halves = new SashForm(panel, SWT.HORIZONTAL);
        Panels.fill(halves);
        table = new DataTable<>(halves, "Failures", FailureColumns.ALL);
        table.showOutcomes(failure -> failure.result().outcome());
        table.onOpen("Open &Suspect", failure -> open(failure.likeliest().map(FailureClues.SuspectLine::at), failure));
        table.onOpen(
                "Open &Failing Line",
                failure -> open(failure.clues().thrownAt().stream().findFirst(), failure));
        table.onSelect(this::showSelected);
        detail = new Text(halves, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        halves.setWeights(3, 2);
        return panel;
    }

    private void open(Optional<SourceLine> line, Diagnosis failure) {
        line.ifPresentOrElse(
                at -> build().fileAt(at.file())
                        .ifPresent(file -> SourceOpener.openFile(getSite().getPage(), file, at.line())),
                () -> sources().openTest(failure.result().test()));
    }

    private void prove(Diagnosis failure) {
        launch("Finding why " + ShortNames.withoutPackages(failure.id()) + " fails", launch -> {
            launch.why(failure.id()).forEach(found -> rerun.put(found.id(), found));
            reload();
        });
    }

    @Override
    protected Optional<List<Diagnosis>> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        outsideTests = analysis.failures().suites().stream()
                .map(suite -> " The tests of " + suite + " have failed outside any test.")
                .collect(Collectors.joining());
        return Optional.of(FailureDiagnoser.withoutReruns(analysis).stream()
                .map(failure -> {
                    Diagnosis found = rerun.getOrDefault(failure.id(), failure);
                    return found.clues().equals(failure.clues()) ? found : failure;
                })
                .toList());
    }

    @Override
    protected void display(List<Diagnosis> failures) {
        Panels.say(
                summary,
                named((failures.isEmpty()
                                ? "No test failed in its last run."
                                : NumberFormats.count(failures.size(), "test method")
                                        + " failed. Double-click one to open its suspect.")
                        + outsideTests));
        Optional<String> selected = table.selected().map(Diagnosis::id);
        table.setRows(failures);
        table.select(failure -> selected.equals(Optional.of(failure.id())));
        showSelected();
    }

    private void showSelected() {
        prove.setEnabled(table.selected().isPresent());
        detail.setText(table.selected().map(FailuresView::inWords).orElse(""));
    }

    private static String inWords(Diagnosis failure) {
        return Stream.of(
                        Stream.of(failure.explanation()),
                        failure.edits().stream()
                                .limit(MOST_SUSPECTS)
                                .map(edit -> (failure.proved() ? "Edit: " : "Suspect edit: ") + edit.inShort()),
                        failure.statements().stream().map(statement -> "Suspect code: " + statement.inShort()),
                        Stream.of("", failure.result().stackTrace()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }
}
