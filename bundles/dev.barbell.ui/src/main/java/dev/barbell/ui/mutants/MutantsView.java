package dev.barbell.ui.mutants;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.MutantColumns;
import dev.barbell.core.report.MutantTables;
import dev.barbell.core.report.MutantTables.Row;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.CellGrid;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Shows the mutants that survive, those that only one test kills, and the matrix. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class MutantsView extends ProjectView<MutantsView.Content> {
    private static final String ID = "dev.barbell.ui.mutants";

    record Content(
            MutantTables tables,
            String sentence,
            List<String> notes,
            List<Row> survivors,
            List<Row> soleKills,
            List<String> classes) {}

    private Label summary;
    private CTabFolder tabs;
    private DataTable<Row> survivors;
    private DataTable<Row> soleKills;
    private ChoiceButton<String> classes;
    private CellGrid matrix;
    private @Nullable Content shown;
    private volatile String scope = "";

    public MutantsView() {
        super(new EmptyPage.Offer(
                "This view lists small faults, called mutants, that the tests would not notice. Finding them runs the tests many times.",
                "Run &Mutation Tests",
                "dev.barbell.ui.mutate"));
    }

    /** Any thread may call it. {@code scope} is a package, a class, or empty. */
    public static void open(IWorkbenchPage page, IJavaProject project, String scope) {
        open(page, ID, MutantsView.class, project, view -> view.scope = scope);
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 2);
        summary = Panels.summary(panel);
        Text filter = Panels.search(panel, "Filter");
        tabs = new CTabFolder(panel, SWT.FLAT | SWT.BORDER);
        Panels.fill(tabs);
        survivors = table("Survivors", MutantColumns.SURVIVORS);
        soleKills = table("Only one test kills", MutantColumns.SOLE_KILLS);
        soleKills.onOpen("Open &Test", row -> openTest(row.killedBy().get(0)));
        Composite page = Panels.grid(tabs, 1);
        classes = new ChoiceButton<>(
                page, "The class whose mutants are shown", "", ShortNames::withoutPackages, this::showMatrix);
        classes.offer(() -> Objects.requireNonNull(shown).classes(), name -> name);
        matrix = new CellGrid(page, "Matrix");
        Panels.fill(matrix.control());
        Panels.tab(tabs, "Matrix", page);
        filter.addModifyListener(
                event -> List.of(survivors, soleKills).forEach(table -> table.setFilter(filter.getText())));
        getViewSite().getActionBars().getMenuManager().add(Panels.action("Import a PIT Report...", this::importReport));
        getViewSite().getActionBars().getMenuManager().add(Panels.action("Export Matrix...", this::export));
        return panel;
    }

    private DataTable<Row> table(String name, List<Column<Row>> columns) {
        DataTable<Row> table = Panels.tab(tabs, name, columns);
        table.onOpen("&Open Mutant", row -> sources().openLine(row.className(), row.line()));
        table.onSelect(() -> table.selected().ifPresent(row -> {
            classes.select(row.className());
            showMatrix();
        }));
        return table;
    }

    private void showMatrix() {
        matrix.show(KillGrid.of(Objects.requireNonNull(shown).tables(), classes.chosen(), this::openTest, sources()));
    }

    private void openTest(String id) {
        TestMethod test = new NameLookup(
                        Objects.requireNonNull(shown).tables().analysis().recording())
                .test(id)
                .test();
        sources().openTest(test);
    }

    private void importReport() {
        IJavaProject into = project();
        FileDialog dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
        dialog.setText("PIT's mutations.xml");
        String file = into == null ? null : dialog.open();
        if (into != null && file != null) {
            Jobs.start("Importing " + file, monitor -> {
                PitImport report = PitImport.of(Path.of(file));
                Launches.recordIfNeeded(into, monitor);
                ProjectSession session = ProjectSessions.of(into);
                Recording recording =
                        session.storedAnalysis(Progress.SILENT).orElseThrow().recording();
                ErrorDialogs.inStatusLine(String.join(
                        " ", session.importMutants(report, recording).notes()));
            });
        }
    }

    private void export() {
        Content exported = shown;
        if (exported != null) {
            Panels.export(getSite().getShell(), "mutants.csv", exported.tables()::writeMatrix);
        }
    }

    @Override
    protected Optional<Content> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        String within = scope;
        MutantTables tables = new MutantTables(analysis, name -> ShortNames.isWithin(name, within));
        if (tables.mutants().isEmpty() && tables.notes().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Content(
                tables,
                (within.isEmpty() ? "" : within + ": ") + tables.sentence(),
                tables.notes(),
                tables.survivors(),
                tables.soleKills(),
                tables.mutants().stream().map(Mutant::className).distinct().toList()));
    }

    @Override
    protected List<String> notesOn(Content data, RecordingAnalysis analysis) throws IOException {
        return Stream.concat(analysis.notes().stream(), data.notes().stream()).toList();
    }

    @Override
    protected void display(Content data) {
        shown = data;
        Panels.say(summary, named(data.sentence()));
        survivors.setRows(data.survivors());
        soleKills.setRows(data.soleKills());
        if (!data.classes().contains(classes.chosen())) {
            classes.select(Stream.concat(data.survivors().stream().map(Row::className), data.classes().stream())
                    .findFirst()
                    .orElse(""));
        }
        showMatrix();
    }

    @Override
    protected void resetScope() {
        scope = "";
    }
}
