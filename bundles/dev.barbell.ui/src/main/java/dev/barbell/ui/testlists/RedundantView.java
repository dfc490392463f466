package dev.barbell.ui.testlists;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.ui.launch.LaunchContext;
import dev.barbell.ui.markers.VerdictComparison;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;

/** Lists the verdicts on a project's tests. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class RedundantView extends ProjectView<RedundantView.Content> {
    private static final String ID = "dev.barbell.ui.redundant";

    record Content(String summary, List<RedundancyVerdict> verdicts) {}

    private Label summary;
    private DataTable<RedundancyVerdict> table;
    private Label reason;
    private volatile CodeLocation location = CodeLocation.PROJECT;

    public RedundantView() {
        super(EmptyPage.Offer.toRecord("This view lists the tests that run nothing that another test does not."));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, CommandTarget target) {
        open(
                page,
                ID,
                RedundantView.class,
                target.project(),
                view -> view.location = new CodeLocation(target.scope(), "", 0));
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        Panels.button(
                panel,
                "&Run Without Redundant Tests",
                () -> launch("Running the tests", LaunchContext::runWithoutRedundant));
        table = Panels.filteredTable(panel, "Verdicts", VerdictSummary.COLUMNS);
        table.onOpen("&Open Test", verdict -> sources().openTest(verdict.getTest()));
        table.onOpen("Open &Kept Test", verdict -> sources().openTest(VerdictSummary.counterpartOf(verdict)));
        table.onOpen(
                "&Compare the Two Tests",
                verdict -> VerdictComparison.open(
                        Objects.requireNonNull(project()), verdict.getTest().getId()));
        reason = new Label(panel, SWT.WRAP);
        GridDataFactory.fillDefaults().span(3, 1).hint(1, SWT.DEFAULT).applyTo(reason);
        table.onSelect(this::explain);
        return panel;
    }

    private void explain() {
        Panels.say(
                reason,
                table.selected()
                        .map(verdict -> verdict.getTest().getMethodName() + " " + verdict.getReason() + ".")
                        .orElse(
                                "Select a test to see why it is listed. Its context menu compares it with the test to keep."));
    }

    @Override
    protected Optional<Content> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        CodeLocation within = location;
        VerdictSummary all = new VerdictSummary(analysis);
        return Optional.of(new Content(
                all.saving() + " " + String.join(" ", all.notes()),
                analysis.verdicts().stream()
                        .filter(verdict -> within.holds(
                                TestMethod.classIn(verdict.getTest().getKey().name())))
                        .toList()));
    }

    @Override
    protected void display(Content data) {
        Panels.say(summary, named(data.summary()));
        table.setRows(data.verdicts());
        explain();
    }

    @Override
    protected void resetScope() {
        location = CodeLocation.PROJECT;
    }
}
