package dev.barbell.ui.ranking;

import dev.barbell.core.Ranking;
import dev.barbell.core.Rankings;
import dev.barbell.core.host.Progress;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.Target;
import java.io.IOException;
import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;

/** Shows one project's stored ranking. */
@SuppressWarnings("NullAway.Init") // createContent sets the field.
public final class RankingView extends ProjectView<Shown> {
    private static final String ID = "dev.barbell.ui.ranking";

    private RankingPanel panel;

    public RankingView() {
        super("No ranking yet. Right-click a Java project and choose Barbell > Prioritize Tests.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, Target target) {
        open(page, ID, RankingView.class, target.project(), view -> view.panel.setFilter(target.scope()));
    }

    @Override
    protected Control createContent(Composite parent) {
        panel = new RankingPanel(parent, sources());
        return panel.control();
    }

    @Override
    protected Optional<Shown> read(IJavaProject from, Progress progress) throws IOException {
        return new Rankings(new Target(from, "").root()).read(progress).map(ranking -> Shown.of(from, ranking));
    }

    @Override
    protected Ranking rankingOf(Shown shown) {
        return shown.ranking();
    }

    @Override
    protected void display(Shown shown) {
        panel.show(shown);
    }
}
