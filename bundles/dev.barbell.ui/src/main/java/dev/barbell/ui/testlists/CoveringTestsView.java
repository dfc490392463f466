package dev.barbell.ui.testlists;

import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.CoveringTests.CoveringTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.coverage.CoverageView;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Lists the tests that run a line, a method or a class, and runs them. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class CoveringTestsView extends ProjectView<CoveringTestsView.Answer> {
    private static final String ID = "dev.barbell.ui.runners";

    record Answer(String code, List<CoveringTest> tests) {}

    private Label summary;
    private Button run;
    private DataTable<CoveringTest> table;
    private Set<TestKey> keys = Set.of();
    private volatile @Nullable CodeLocation location;

    public CoveringTestsView() {
        super(new EmptyPage.Offer(
                "This view lists the tests that run some code. Right-click a line or a method of main code and choose Barbell > Show Tests That Run This.",
                "",
                ""));
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project, CodeLocation location) {
        open(page, ID, CoveringTestsView.class, project, view -> view.location = location);
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        run = Panels.button(panel, "&Run These Tests", () -> {
            Set<TestKey> wanted = keys;
            launch("Running " + NumberFormats.count(wanted.size(), "test"), launch -> launch.runOnly(wanted));
        });
        table = Panels.filteredTable(
                panel, "Tests that run this", RankingColumns.ofCoveringTests(new TestIds(List.of())));
        table.showOutcomes(runner -> runner.test().result().outcome());
        table.onOpen("&Open Test", runner -> sources().openTest(runner.test().test()));
        table.onOpen(
                "Show Only &Its Coverage",
                runner -> CoverageView.openFor(
                        getSite().getPage(),
                        build().lead(),
                        runner.test().test().key()));
        return panel;
    }

    @Override
    protected Optional<Answer> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        CodeLocation asked = location;
        return asked == null ? Optional.empty() : Optional.of(answer(analysis, asked));
    }

    private static Answer answer(RecordingAnalysis analysis, CodeLocation asked) throws IOException {
        Recording recording = analysis.recording();
        SourceFile file = asked.fileIn(recording.program())
                .orElseThrow(() -> new InputException(
                        "That is not main code of the recording. Choose a line, a method or a class of main code."));
        NameLookup lookup = new NameLookup(recording);
        List<CoveringTests.Spot> spots = asked.line() > 0 && !asked.method().isEmpty()
                ? List.of(lookup.line(file, asked.line(), analysis.sources()))
                : recording.program().places().stream()
                        .filter(place -> asked.holds(recording
                                .program()
                                .methods()
                                .get(place.method())
                                .className()))
                        .map(CoveringTests.Spot::entryOf)
                        .toList();
        spots.forEach(spot -> lookup.probed(spot.body()));
        String name = ShortNames.withoutPackages(asked.className());
        return new Answer(
                asked.method().isEmpty() ? name : "Line " + asked.line() + " of " + name + "." + asked.method(),
                new CoveringTests(recording).of(spots));
    }

    @Override
    protected void display(Answer answer) {
        keys = CoveringTests.testKeysOf(answer.tests());
        Panels.say(
                summary,
                named(answer.code() + " is run by "
                        + NumberFormats.count(answer.tests().size(), "test method") + "."));
        run.setEnabled(!keys.isEmpty());
        table.setRows(answer.tests());
    }

    @Override
    protected void resetScope() {
        location = null;
    }
}
