package dev.barbell.ui.testlists;

import dev.barbell.core.analysis.Lookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.model.program.Names;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Runners;
import dev.barbell.model.recording.Runners.Runner;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.Figures;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.Locus;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Lists the tests that run a line, a method or a class, and runs them. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class RunnersView extends ProjectView<RunnersView.Answer> {
    private static final String ID = "dev.barbell.ui.runners";

    record Answer(String code, List<Runner> runners) {}

    private Label summary;
    private Button run;
    private DataTable<Runner> table;
    private Set<TestKey> keys = Set.of();
    private volatile @Nullable Locus locus;

    public RunnersView() {
        super("Right-click a line or a method of main code and choose Barbell > Show Tests That Run This.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project, Locus locus) {
        open(page, ID, RunnersView.class, project, view -> view.locus = locus);
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        run = new Button(panel, SWT.PUSH);
        run.setText("&Run These Tests");
        run.addListener(SWT.Selection, event -> {
            Target target = new Target(Objects.requireNonNull(project()), "");
            Set<TestKey> wanted = keys;
            Jobs.start(
                    "Running " + Figures.count(wanted.size(), "test"),
                    monitor -> Launches.runOnly(target, wanted, monitor));
        });
        table = Panels.filteredTable(
                panel, "Tests that run this", RankingColumns.ofCoveringTests(new TestIds(List.of())));
        table.onOpen("&Open Test", runner -> sources().openTest(runner.test().test()));
        return panel;
    }

    @Override
    protected Optional<Answer> read(IJavaProject from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        Locus asked = locus;
        return Optional.ofNullable(asked).map(locus -> answer(analysis, locus));
    }

    private static Answer answer(RecordingAnalysis analysis, Locus asked) {
        Recording recording = analysis.recording();
        SourceFile file = asked.fileIn(recording.program())
                .orElseThrow(() -> new InputException(
                        "That is not main code of the recording. Choose a line, a method or a class of main code."));
        Lookup lookup = new Lookup(recording);
        List<Runners.Spot> spots = asked.line() > 0 && !asked.method().isEmpty()
                ? List.of(lookup.line(file, asked.line()))
                : recording.program().places().stream()
                        .filter(place -> asked.holds(recording
                                .program()
                                .methods()
                                .get(place.method())
                                .className()))
                        .map(Runners.Spot::entryOf)
                        .toList();
        spots.forEach(spot -> lookup.probed(spot.body()));
        String name = Names.withoutPackages(asked.className());
        return new Answer(
                asked.method().isEmpty() ? name : "Line " + asked.line() + " of " + name + "." + asked.method(),
                new Runners(recording).of(spots));
    }

    @Override
    protected void display(Answer answer) {
        keys = Runners.testKeysOf(answer.runners());
        Panels.say(
                summary,
                answer.code() + " is run by " + Figures.count(answer.runners().size(), "test method") + ".");
        run.setEnabled(!keys.isEmpty());
        table.setRows(answer.runners());
    }
}
