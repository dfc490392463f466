package dev.barbell.ui.reliability;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ReliabilityColumns;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.report.diagram.CriticalPathDiagram;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.ui.graph.GraphPane;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Shows the methods by priority, one critical path, and its variables with their predicted and measured importance. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class ReliabilityView extends ProjectView<ReliabilityView.Content> {
    private static final String ID = "dev.barbell.ui.reliability";

    record Content(ReliabilityTables tables, List<MethodPriority> methods, List<TrialRow> trials, String sentence) {}

    private Label summary;
    private CTabFolder tabs;
    private DataTable<MethodPriority> methods;
    private GraphPane graph;
    private DataTable<VariableRow> variables;
    private DataTable<TrialRow> trials;
    private @Nullable Content shown;

    /** Chooses the root of the path. If it fits no method, that is the first by priority. */
    private volatile Predicate<MethodPriority> root = method -> false;

    public ReliabilityView() {
        super(new EmptyPage.Offer(
                "This view finds the methods and variables where a wrong value would do most harm, and which most need a check.",
                "&Analyze Reliability",
                "dev.barbell.ui.analyzeReliability"));
    }

    /** Any thread may call it. In a package or a class, the root is its first method by priority. */
    public static void open(IWorkbenchPage page, IJavaProject project, CodeLocation location) {
        open(
                page,
                ID,
                ReliabilityView.class,
                project,
                view -> view.root = method -> !location.equals(CodeLocation.PROJECT)
                        && location.holds(method.className())
                        && (location.method().isEmpty() ? method.calls() > 0 : method.spans(location.line())));
    }

    @Override
    protected Control createContent(Composite parent) {
        Composite panel = Panels.grid(parent, 3);
        summary = Panels.summary(panel);
        Panels.button(panel, "&Inject Faults...", this::askAndInject);
        Text filter = Panels.search(panel, "Filter");
        tabs = new CTabFolder(panel, SWT.FLAT | SWT.BORDER);
        Panels.fill(tabs);

        variables = table("Variables", ReliabilityColumns.VARIABLES, filter);
        variables.onOpen(
                "&Open Declaration",
                row -> sources()
                        .openLine(row.variable().className(), row.variable().line()));
        graph = new GraphPane(tabs, sources(), node -> {});
        Panels.tab(tabs, "Critical path", graph.control());
        methods = table(
                "Methods",
                ReliabilityColumns.ofMethods(
                        method -> shown != null && shown.tables().isOnPath(method)),
                filter);
        methods.onOpen(
                "&Open Method",
                method -> sources()
                        .openLine(method.className(), method.place().body().line()));
        methods.onOpen("Show Its &Critical Path", this::showPathOf);
        trials = table("Trials", ReliabilityColumns.TRIALS, filter);
        trials.onOpen("&Open Site", trial -> {
            if (trial.line() > 0) {
                sources().openLine(trial.className(), trial.line());
            }
        });
        trials.onOpen("&Replay", trial -> replay(trial, false));
        trials.onOpen("&Debug", trial -> replay(trial, true));

        IMenuManager menu = getViewSite().getActionBars().getMenuManager();
        addExports(menu, "Methods", ReliabilityTables::methodTable);
        addExports(menu, "Variables", ReliabilityTables::variableTable);
        return panel;
    }

    private <T> DataTable<T> table(String name, List<Column<T>> columns, Text filter) {
        DataTable<T> table = Panels.tab(tabs, name, columns);
        filter.addModifyListener(event -> table.setFilter(filter.getText()));
        return table;
    }

    private void addExports(IMenuManager menu, String name, Function<ReliabilityTables, ResultTable<?>> choice) {
        for (String format : List.of("CSV", "ARFF")) {
            menu.add(Panels.action("Export All Figures of " + name + " as " + format + "...", () -> {
                if (shown != null) {
                    ResultTable<?> rows = choice.apply(shown.tables());
                    String relation = name.toLowerCase(Locale.ROOT);
                    Panels.export(
                            getSite().getShell(),
                            relation + "." + format.toLowerCase(Locale.ROOT),
                            format.equals("CSV") ? rows::writeCsv : out -> rows.writeArff(relation, out));
                }
            }));
        }
    }

    private void showPathOf(MethodPriority chosen) {
        if (chosen.calls() == 0) {
            ErrorDialogs.inform("No test runs " + ShortNames.ofMethod(chosen.key())
                    + ", so it has no critical path. Add a test, or choose another method.");
            return;
        }
        root = method -> method.key().equals(chosen.key());
        tabs.setSelection(0);
        reload();
    }

    private void askAndInject() {
        if (shown != null) {
            Consumer<CampaignRequest> start = request -> launch("Injecting faults", launch -> launch.inject(request));
            new CampaignDialog(getSite().getShell(), shown.tables().path(), start).open();
        }
    }

    private void replay(TrialRow trial, boolean debug) {
        IJavaProject of = Objects.requireNonNull(project());
        String mode = debug ? ILaunchManager.DEBUG_MODE : ILaunchManager.RUN_MODE;
        Jobs.start(
                "Replaying trial " + trial.id(),
                monitor -> Launches.launch(of, launch -> launch.replay(trial.id()), mode, monitor));
    }

    @Override
    protected Optional<Content> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        ReliabilityAnalysis reliability = analysis.reliability().orElse(null);
        if (reliability == null) {
            return Optional.empty();
        }
        ReliabilityTables tables = ReliabilityTables.of(
                reliability,
                reliability.pathFrom(reliability.priorities().methods().stream()
                        .filter(root)
                        .map(MethodPriority::key)
                        .findFirst()
                        .orElse("")));
        return Optional.of(new Content(
                tables,
                tables.methods(),
                tables.trials(),
                "a wrong value does most harm in "
                        + ShortNames.ofMethod(tables.path().root().key())
                        + " and the methods that it shares data with, so check the first of these variables. "
                        + (tables.trials().isEmpty()
                                ? "Their order is a prediction, which Inject Faults measures."
                                : tables.campaignSentence())));
    }

    @Override
    protected List<String> notesOn(Content data, RecordingAnalysis analysis) throws IOException {
        return Stream.concat(analysis.notes().stream(), data.tables().notes().stream())
                .toList();
    }

    @Override
    protected void resetScope() {
        root = method -> false;
    }

    @Override
    protected void display(Content data) {
        shown = data;
        Panels.say(summary, named(data.sentence()));
        variables.setRows(data.tables().variables());
        methods.setRows(data.methods());
        trials.setRows(data.trials());
        graph.show(
                () -> {
                    CriticalPathDiagram part =
                            CriticalPathDiagram.of(data.tables().path(), data.methods(), CriticalPathDiagram.FEW);
                    return new GraphPane.Scene(part.diagram(), part.caption(), () -> {});
                },
                false,
                graph::say);
    }
}
