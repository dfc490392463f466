package dev.barbell.ui.ranking;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.ui.launch.ChosenStrategy;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.CommandTarget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;

/** Shows the order of one project's tests, and follows each save. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class RankingView extends ProjectView<RankingInput> {
    private static final String ID = "dev.barbell.ui.ranking";

    private RankingPanel panel;

    public RankingView() {
        super("No ranking yet. Right-click a Java project and choose Barbell > Prioritize Tests.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, CommandTarget target) {
        open(page, ID, RankingView.class, target.project(), view -> view.panel.setFilter(target.scope()));
    }

    @Override
    protected Control createContent(Composite parent) {
        panel = new RankingPanel(parent, sources(), strategy -> {
            ChosenStrategy.set(Objects.requireNonNull(project()), strategy);
            reload();
        });
        return panel.control();
    }

    @Override
    protected Optional<RankingInput> read(IJavaProject from, RecordingAnalysis analysis, Progress progress)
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
        if (shown.order().stale()) {
            notes.add(
                    1,
                    shown.order().tests().stream().anyMatch(RankedTest::isAffected)
                            ? "Run the affected tests."
                            : RecordingAnalysis.HOW_TO_REFRESH);
        }
        return notes;
    }

    @Override
    protected void display(RankingInput shown) {
        panel.show(shown);
    }
}
