package dev.barbell.ui.ranking;

import dev.barbell.core.Findings;
import dev.barbell.core.Ranker;
import dev.barbell.core.Ranking;
import dev.barbell.core.host.Progress;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.ui.launch.ChosenStrategy;
import dev.barbell.ui.views.FindingsCache;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Shows the order of one project's tests, and follows each save. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class RankingView extends ProjectView<Shown> {
    private static final String ID = "dev.barbell.ui.ranking";

    private record Stored(Path root, String stamp, Ranker ranker) {}

    private RankingPanel panel;
    private volatile @Nullable Stored stored;

    public RankingView() {
        super("No ranking yet. Right-click a Java project and choose Barbell > Prioritize Tests.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, Target target) {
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
    protected Optional<Shown> read(IJavaProject from, Progress progress) throws IOException {
        Path root = new Target(from, "").root();
        String stamp = Findings.stamp(root);
        Stored known = stored;
        if (known == null || !known.root().equals(root) || !known.stamp().equals(stamp)) {
            stored = null;
            Optional<Findings> shared = FindingsCache.of(from, progress);
            known = (shared.isPresent() ? Optional.of(shared.get().ranker()) : Ranker.read(root, progress))
                    .map(ranker -> new Stored(root, stamp, ranker))
                    .orElse(null);
            if (known == null) {
                return Optional.empty();
            }
            known.ranker().prepare();
            stored = known;
        }
        return Optional.of(Shown.of(from, known.ranker().order(ChosenStrategy.request(from))));
    }

    @Override
    protected boolean followsEdits() {
        return true;
    }

    @Override
    protected List<String> notesOn(Shown shown, boolean stale) {
        List<String> notes = new ArrayList<>(shown.order().notes());
        if (shown.order().stale()) {
            notes.add(
                    1,
                    shown.order().tests().stream().anyMatch(RankedTest::isAffected)
                            ? "Run the affected tests."
                            : Ranking.HOW_TO_REFRESH);
        }
        return notes;
    }

    @Override
    protected Ranking rankingOf(Shown shown) {
        return shown.order().ranking();
    }

    @Override
    protected void display(Shown shown) {
        panel.show(shown);
    }
}
