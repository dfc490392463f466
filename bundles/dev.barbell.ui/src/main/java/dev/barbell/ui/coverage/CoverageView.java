package dev.barbell.ui.coverage;

import com.google.common.collect.ImmutableList;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.change.GitRevision;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.CoverageNode;
import dev.barbell.core.report.CoverageSummary;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;

/** The tree of a project's coverage, for all code or only the changed lines. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class CoverageView extends ProjectView<CoverageView.Content> {
    private static final String ID = "dev.barbell.ui.coverage";

    record Content(String summary, List<CoverageNode> packages, boolean isOfOneTest, List<String> notes) {}

    private enum Scope {
        ALL("All code"),
        UNCOMMITTED("Uncommitted changes", "HEAD"),
        BRANCH("This branch's changes", "origin/HEAD", "origin/main", "origin/master", "main", "master");

        private final String label;

        /** The first that Git has is the one to compare with. */
        private final ImmutableList<String> revisions;

        Scope(String label, String... revisions) {
            this.label = label;
            this.revisions = ImmutableList.copyOf(revisions);
        }
    }

    private Label summary;
    private Button allTests;
    private CoverageTree tree;
    private ChoiceButton<Scope> scopes;
    private volatile Scope scope = Scope.ALL;

    public CoverageView() {
        super(EmptyPage.Offer.toRecord(
                "This view shows the lines and branches that no test runs, the riskiest first."));
    }

    /** Also colours the editors. Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project) {
        open(page, ID, CoverageView.class, project, view -> Preferences.set(Preferences.SHOW_COVERAGE, true));
    }

    /** The same for what one test covers. */
    public static void openFor(IWorkbenchPage page, IJavaProject project, TestKey test) {
        Jobs.start("Reading the coverage", monitor -> {
            WorkspaceCoverage.narrow(WorkspaceBuild.of(project).root(), test);
            open(page, project);
        });
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 4);
        summary = Panels.summary(panel);
        allTests = Panels.button(panel, "Show &All Tests", () -> WorkspaceCoverage.narrow(build().root(), null));
        scopes = new ChoiceButton<>(panel, "The code to show", Scope.ALL, each -> each.label, () -> {
            scope = scopes.chosen();
            reload();
        });
        scopes.offer(() -> List.of(Scope.values()), each -> each.label);
        addEditorSwitch(panel);
        tree = new CoverageTree(panel, this::openSource);
        Panels.fill(tree.control());
        Runnable stopListening = WorkspaceCoverage.listen(this::reloadWhenSeen);
        panel.addListener(SWT.Dispose, event -> stopListening.run());
        return panel;
    }

    private static void addEditorSwitch(Composite panel) {
        Button inEditors = new Button(panel, SWT.CHECK);
        inEditors.setText("Show in &editors");
        Runnable update = () -> inEditors.setSelection(Preferences.store().getBoolean(Preferences.SHOW_COVERAGE));
        IPropertyChangeListener listener = event -> Jobs.onUiThread(inEditors, update);
        update.run();
        Preferences.store().addPropertyChangeListener(listener);
        inEditors.addListener(SWT.Dispose, event -> Preferences.store().removePropertyChangeListener(listener));
        inEditors.addListener(
                SWT.Selection, event -> Preferences.set(Preferences.SHOW_COVERAGE, inEditors.getSelection()));
    }

    private void openSource(CoverageNode node) {
        Preferences.set(Preferences.SHOW_COVERAGE, true);
        build().fileAt(node.inFile().path())
                .ifPresent(file -> SourceOpener.openFile(getSite().getPage(), file, node.line()));
    }

    @Override
    protected Optional<Content> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        LineCoverage coverage = WorkspaceCoverage.of(from.root(), analysis);
        Optional<TestKey> test = WorkspaceCoverage.chosenTestIn(from.root());
        try {
            CoverageSummary shown = within(scope, coverage, from.root());
            String only = test.map(key -> "Only " + ShortNames.withoutPackages(key.name()) + " counts. ")
                    .orElse("");
            return Optional.of(new Content(only + shown.sentence(), shown.packages(), test.isPresent(), shown.notes()));
        } catch (InputException noRevision) {
            // On the view's own page, where another scope can be chosen.
            return Optional.of(
                    new Content(String.valueOf(noRevision.getMessage()), List.of(), test.isPresent(), List.of()));
        }
    }

    private static CoverageSummary within(Scope scope, LineCoverage coverage, Path root) throws IOException {
        if (scope == Scope.ALL) {
            return CoverageSummary.ofAll(coverage);
        }
        String name = scope.revisions.get(0);
        for (String each : scope.revisions) {
            if (GitRevision.exists(root, each)) {
                name = each;
                break;
            }
        }
        return new CoverageSummary(
                coverage,
                coverage.changedSince(GitRevision.require(root, name)),
                scope == Scope.UNCOMMITTED ? "since the last commit" : "since " + name);
    }

    @Override
    protected List<String> notesOn(Content data, RecordingAnalysis analysis) {
        return data.notes();
    }

    @Override
    protected void display(Content data) {
        GridDataFactory.swtDefaults()
                .hint(data.isOfOneTest() ? SWT.DEFAULT : 0, SWT.DEFAULT)
                .applyTo(allTests);
        allTests.setVisible(data.isOfOneTest());
        Panels.say(summary, named(data.summary()));
        tree.show(data.packages());
    }
}
