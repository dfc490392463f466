package dev.barbell.ui.testlists;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.Figures;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.markers.PathComparison;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.Column;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;

/** Lists the verdicts on a project's tests. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class RedundantView extends ProjectView<RedundantView.Shown> {
    private static final String ID = "dev.barbell.ui.redundant";

    record Shown(String summary, List<TestVerdict> verdicts) {}

    private Label summary;
    private DataTable<TestVerdict> table;
    private volatile Locus locus = Locus.PROJECT;

    public RedundantView() {
        super("No verdicts yet. Right-click a Java project and choose Barbell > Find Redundant Tests.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, Target target) {
        open(page, ID, RedundantView.class, target.project(), view -> view.locus = new Locus(target.scope(), "", 0));
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        Button run = new Button(panel, SWT.PUSH);
        run.setText("&Run Without Redundant Tests");
        run.addListener(SWT.Selection, event -> {
            Target target = new Target(Objects.requireNonNull(project()), "");
            Jobs.start(
                    "Running the tests of " + target.project().getElementName(),
                    monitor -> Launches.runWithoutRedundant(target, monitor));
        });
        table = Panels.filteredTable(
                panel,
                "Verdicts",
                List.of(
                        Column.ofText(
                                "Verdict",
                                "Redundant tests can all go at once without losing coverage",
                                9,
                                verdict -> verdict.grade().label(),
                                Function.identity()),
                        Column.ofText("Test", "The test method", 60, TestVerdict::id, Names::withoutPackages),
                        Column.ofNumber(
                                "Duration",
                                "In its last run. Exported as seconds",
                                8,
                                verdict -> verdict.test().result().seconds(),
                                Figures::duration),
                        Column.ofText(
                                "Why",
                                "What is known, and the test to keep",
                                110,
                                verdict -> verdict.sentence(Names::withoutPackages),
                                Function.identity())));
        table.onOpen("&Open Test", verdict -> open(verdict.test()));
        table.onOpen(
                "Open &Kept Test", verdict -> open(verdict.weakest().keeper().test()));
        table.onOpen(
                "&Compare the Two Paths",
                verdict -> PathComparison.open(Objects.requireNonNull(project()), verdict.id()));
        return panel;
    }

    private void open(RecordedTest test) {
        sources().openTest(test.test());
    }

    @Override
    protected Optional<Shown> read(IJavaProject from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        Locus within = locus;
        VerdictSummary all = new VerdictSummary(analysis);
        return Optional.of(new Shown(
                all.sentence() + " " + String.join(" ", all.notes()),
                all.verdicts().tests().stream()
                        .filter(verdict ->
                                within.holds(verdict.test().test().name().replaceFirst("#.*", "")))
                        .sorted(Comparator.comparing(TestVerdict::grade))
                        .toList()));
    }

    @Override
    protected void display(Shown data) {
        Panels.say(summary, data.summary());
        table.setRows(data.verdicts());
    }
}
