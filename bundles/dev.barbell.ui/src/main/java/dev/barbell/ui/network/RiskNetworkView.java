package dev.barbell.ui.network;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.diagram.RiskDiagram;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.BarbellSets;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.graph.GraphPane;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.CodeLocation;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Shows the classes by risk and the flows between them. A large project opens on its riskiest classes. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class RiskNetworkView extends ProjectView<RiskNetworkView.Network> {
    private static final String ID = "dev.barbell.ui.network";
    private static final String PACKAGES = "Packages";
    private static final String ALL_CLASSES = "All classes";

    record Network(Analysis model, Settings settings, List<String> packages) {}

    private GraphPane graph;
    private Combo scope;
    private Spinner most;
    private DataTable<RankedTest> tests;
    private @Nullable Network network;
    private String wanted = "";

    public RiskNetworkView() {
        super("No network yet. Right-click a Java project and choose Barbell > Show Risk Network.");
    }

    /** Any thread may call it. */
    public static void open(IWorkbenchPage page, IJavaProject project, CodeLocation location) {
        open(page, ID, RiskNetworkView.class, project, view -> view.wanted = location.className());
    }

    @Override
    protected Control createContent(Composite parent) {
        SashForm panel = new SashForm(parent, SWT.HORIZONTAL);
        graph = new GraphPane(panel, sources(), node -> showScope(node.id()));
        graph.onMissing(this::showAround);
        Composite side = Panels.grid(panel, 2);
        scope = new Combo(side, SWT.READ_ONLY);
        scope.setToolTipText("What the graph shows");
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(scope);
        most = new Spinner(side, SWT.BORDER);
        most.setToolTipText("How many of the riskiest nodes it shows");
        most.setValues(RiskDiagram.FEW, 1, RiskDiagram.FEW, 0, 5, 50);
        Panels.say(Panels.summary(side), "Select a test to light up its barbells.");
        tests = Panels.filteredTable(
                side,
                "Tests by risk",
                RankingColumns.TESTS.stream()
                        .filter(column -> Set.of("id", "risk").contains(column.key()))
                        .toList());
        panel.setWeights(72, 28);
        scope.addListener(SWT.Selection, event -> showScope(scope.getText()));
        most.addListener(SWT.Selection, event -> draw());
        tests.onSelect(this::draw);
        tests.onOpen("&Open Test", sources()::openTest);
        return panel;
    }

    @Override
    protected Optional<Network> read(IJavaProject from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        return Optional.of(new Network(
                analysis.model(),
                analysis.settings(),
                analysis.model().getClasses().stream()
                        .map(node -> RiskDiagram.packageOf(node.getName()))
                        .distinct()
                        .sorted()
                        .toList()));
    }

    @Override
    protected void display(Network data) {
        network = data;
        scope.setItems(Stream.concat(Stream.of(ALL_CLASSES, PACKAGES), data.packages().stream())
                .toArray(String[]::new));
        most.setMaximum(data.settings().graphNodes());
        tests.setRows(data.model().getTests());
        showScope(wanted);
        if (!wanted.isEmpty() && scope.indexOf(wanted) < 0) {
            showAround(wanted);
        }
    }

    private void showScope(String name) {
        wanted = name;
        scope.select(Math.max(0, scope.indexOf(name)));
        tests.deselect();
        draw();
    }

    private void draw() {
        Analysis analysis = Objects.requireNonNull(network).model();
        String shown = scope.getText();
        int nodes = most.getSelection();
        Optional<RankedTest> test = tests.selected();
        graph.show(
                () -> {
                    List<Barbell> barbells = test.map(selected -> BarbellSets.of(analysis, selected))
                            .orElse(List.of());
                    boolean packages = shown.equals(PACKAGES);
                    RiskDiagram part = packages
                            ? RiskDiagram.ofPackages(analysis, nodes)
                            : RiskDiagram.ofClasses(
                                    analysis,
                                    node -> shown.equals(ALL_CLASSES)
                                            || shown.equals(RiskDiagram.packageOf(node.getName())),
                                    nodes,
                                    barbells);
                    Set<String> lit =
                            RiskDiagram.idsOf(barbells, packages ? RiskDiagram::packageOf : UnaryOperator.identity());
                    return new GraphPane.Scene(part.diagram(), part.caption(), () -> graph.light(lit));
                },
                false,
                graph::say);
    }

    /** Shows the riskiest class whose name has the text, among the classes that it exchanges flows with. */
    private void showAround(String text) {
        Analysis analysis = Objects.requireNonNull(network).model();
        int nodes = most.getSelection();
        analysis.getClasses().stream()
                .filter(node -> node.getName().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)))
                .max(Comparator.<ClassNode, Boolean>comparing(node -> node.getName()
                                        .equals(text)
                                || ShortNames.withoutPackages(node.getName()).equalsIgnoreCase(text))
                        .thenComparingDouble(ClassNode::getRisk))
                .ifPresent(centre -> graph.show(
                        () -> {
                            RiskDiagram part = RiskDiagram.around(analysis, centre, nodes);
                            return new GraphPane.Scene(
                                    part.diagram(),
                                    "Around " + ShortNames.withoutPackages(centre.getName()) + ". " + part.caption(),
                                    () -> graph.reveal(centre.getName()));
                        },
                        false,
                        graph::say));
    }
}
