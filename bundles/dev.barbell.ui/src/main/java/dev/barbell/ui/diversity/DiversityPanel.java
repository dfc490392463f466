package dev.barbell.ui.diversity;

import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.report.DiversityColumns;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.core.report.DiversityTables.Dependent;
import dev.barbell.core.report.DiversityTables.Hot;
import dev.barbell.core.report.DiversityTables.Site;
import dev.barbell.core.report.PlainDiversity;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.diversity.DiversityVectors;
import dev.barbell.model.diversity.MatrixRank;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.widgets.CellGrid;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Hot spots and the tree of scopes on the left. On the right, the chosen scope in words and in detail. */
final class DiversityPanel {

    private record Shown(DiversityOverview overview, CodeScope scope) {}

    private final SourceOpener sources;
    private final SashForm panel;
    private final ScopeTree tree;
    private final CTabFolder lists;
    private final DataTable<Hot> hotSpots;
    private final Label caption;
    private final Label summary;
    private final Label suggestion;
    private final Text figures;
    private final CellGrid heatMap;
    private final DataTable<Site> conditionals;
    private final DataTable<Dependent> dependent;
    private final Job detail = Jobs.create("Measuring diversity", monitor -> detail());
    private volatile @Nullable Shown choice;

    DiversityPanel(Composite parent, SourceOpener sources) {
        this.sources = sources;
        panel = new SashForm(parent, SWT.HORIZONTAL);
        lists = new CTabFolder(panel, SWT.FLAT | SWT.BORDER);
        Composite hot = Panels.grid(lists, 2);
        caption = Panels.summary(hot);
        hotSpots = Panels.filteredTable(hot, "Hot spots", DiversityColumns.HOT_SPOTS);
        Panels.tab(lists, "Hot spots", hot);
        tree = new ScopeTree(lists, this::choose, this::open);
        Panels.tab(lists, "Scopes", tree.control());

        Composite right = Panels.grid(panel, 1);
        summary = Panels.summary(right);
        suggestion = Panels.summary(right);
        CTabFolder details = new CTabFolder(right, SWT.FLAT | SWT.BORDER);
        Panels.fill(details);
        conditionals = Panels.tab(details, "Conditions", DiversityColumns.CONDITIONALS);
        heatMap = new CellGrid(details, "Heat map");
        Panels.tab(details, "Heat map", heatMap.control());
        dependent = Panels.tab(details, "Dependent tests", DiversityColumns.DEPENDENT_TESTS);
        figures = new Text(details, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        Panels.tab(details, "Figures", figures);
        panel.setWeights(44, 56);

        detail.setSystem(true);
        hotSpots.onSelect(() -> hotSpots.selected()
                .ifPresent(spot ->
                        tree.reveal(Objects.requireNonNull(choice).overview().wayTo(spot.scope()))));
        hotSpots.onOpen("&Open Method", spot -> open(spot.scope()));
        conditionals.onOpen(
                "&Open Conditional", site -> sources.openLine(site.method().replaceFirst("#.*", ""), site.line()));
        dependent.onOpen("&Open Test", row -> open(new NameLookup(recording()).test(row.id())));
    }

    Control control() {
        return panel;
    }

    /** Any thread may ask. */
    Optional<CodeScope> chosen() {
        return Optional.ofNullable(choice).map(Shown::scope);
    }

    void show(ScopeSelection focus, String sentence) {
        Panels.say(caption, sentence);
        choice = new Shown(focus.overview(), focus.scope());
        tree.show(focus.overview());
        hotSpots.setRows(focus.overview().hotSpots());
        if (focus.location().isPresent()) {
            lists.setSelection(focus.hottest() ? 0 : 1);
        }
        Predicate<Hot> isInFocus = spot -> spot.scope().equals(focus.scope());
        hotSpots.select(isInFocus);
        if (hotSpots.selected().filter(isInFocus).isEmpty()) {
            hotSpots.deselect();
        }
        tree.reveal(focus.way());
        choose(focus.scope());
    }

    private void choose(CodeScope scope) {
        choice = new Shown(Objects.requireNonNull(choice).overview(), scope);
        detail.schedule();
    }

    /** The rank of a large scope takes a while, so the rest is shown first. */
    private void detail() {
        Shown chosen = Objects.requireNonNull(choice);
        Diversity diversity = chosen.overview().diversity();
        DiversityAdvice advice = new DiversityAdvice(diversity, chosen.scope());
        String words = advice.summary() + "\n\n" + advice.advice();
        PlainDiversity plain = PlainDiversity.of(chosen.overview().analysis());
        String suggested = plain.suggestion(chosen.scope())
                .map(how -> how + " in a new test, to differ most. " + DiversityAdvice.CAVEAT)
                .orElse("");
        DiversityVectors vectors = diversity.vectors(chosen.scope());
        CellGrid.Cells grid =
                HeatMap.of(diversity, vectors.testsByLikeness(), chosen.scope().decisions(), this::open, this::open);
        DiversityTables tables = new DiversityTables(chosen.overview().analysis(), diversity, chosen.scope());
        List<Site> sites = tables.conditionals();
        ifStillChosen(chosen, () -> {
            Panels.say(summary, plain.summary(chosen.scope()));
            figures.setText(words);
            Panels.say(suggestion, suggested);
            heatMap.show(grid);
            conditionals.setRows(sites);
            dependent.setRows(List.of());
        });
        if (diversity.spread(chosen.scope()).withAngle() > 0) {
            Optional<MatrixRank> independence = MatrixRank.of(vectors);
            List<Dependent> rows = independence.map(tables::dependent).orElse(List.of());
            ifStillChosen(chosen, () -> {
                figures.setText(words + "\n\n" + DiversityTables.sentence(independence));
                dependent.setRows(rows);
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // Each choice is a new object, and comparing two would walk their trees.
    private void ifStillChosen(Shown chosen, Runnable update) {
        Jobs.onUiThread(panel, () -> {
            if (chosen == choice) {
                update.run();
            }
        });
    }

    private Recording recording() {
        return Objects.requireNonNull(choice).overview().analysis().recording();
    }

    private void open(CodeScope scope) {
        if (!scope.decisions().isEmpty()) {
            open(Objects.requireNonNull(choice).overview().diversity().firstIn(scope));
        }
    }

    private void open(Decision decision) {
        sources.openLine(
                recording().program().methods().get(decision.place().method()).className(), decision.line());
    }

    private void open(RecordedTest test) {
        sources.openTest(test.test());
    }
}
