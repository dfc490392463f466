package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.ChosenStrategy;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the order of one project's tests, and follows each save. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class RankingView extends ProjectView<RankingInput> {
    private static final String ID = "dev.barbell.ui.ranking";

    private RankingPanel panel;

    public RankingView() {
        super(EmptyPage.Offer.toRecord(
                "This view lists the tests in the order that is likeliest to show a failure early."));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, CommandTarget target) {
        open(page, ID, RankingView.class, target.project(), view -> view.panel.setFilter(target.scope()));
    }

    @Override
    protected Control createContent(Composite parent) {
        panel = new RankingPanel(parent, sources(), () -> {
            ChosenStrategy.set(build(), panel.strategy());
            reload();
        });
        DataTable<RankedTest> tests = panel.tests();
        tests.onRows("&Run", this::run);
        tests.onOpen("&Debug", test -> {
            WorkspaceBuild of = build();
            Jobs.start("Debugging " + test.getMethodName(), monitor -> Launches.debug(of, test, monitor));
        });
        tests.onRows(
                "Copy &Name",
                rows -> tests.copy(rows.stream().map(RankedTest::getId).toList()));

        return panel.control();
    }

    private void run(List<RankedTest> tests) {
        Set<TestKey> keys = tests.stream().map(RankedTest::getKey).collect(Collectors.toSet());
        launch("Running " + NumberFormats.count(keys.size(), "test"), launch -> launch.runOnly(keys));
    }

    @Override
    protected void resetScope() {
        panel.setFilter("");
    }

    @Override
    protected Optional<RankingInput> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        analysis.changes().prepare();
        return Optional.of(RankingInput.of(from, analysis.order(ChosenStrategy.request(from)), analysis.riskByClass()));
    }

    @Override
    protected boolean followsEdits() {
        return true;
    }

    @Override
    protected List<String> notesOn(RankingInput shown, RecordingAnalysis analysis) throws IOException {
        List<String> notes = new ArrayList<>(shown.order().notes());
        if (shown.order().stale() && !notes.isEmpty()) {
            notes.add(
                    1,
                    shown.order().impact().changedInputs().isEmpty()
                                    && !shown.order().impact().hasOlderTests()
                            ? RecordingAnalysis.HOW_TO_REFRESH
                            : "Run the affected tests.");
        }
        return notes;
    }

    @Override
    protected void display(RankingInput shown) {
        panel.show(shown);
    }
}
