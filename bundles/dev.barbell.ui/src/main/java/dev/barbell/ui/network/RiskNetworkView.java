package dev.barbell.ui.network;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.RankingColumns;
import dev.barbell.core.report.diagram.RiskDiagram;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.BarbellSets;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.graph.GraphPane;
import dev.barbell.ui.views.EmptyPage;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.widgets.ChoiceButton;
import dev.barbell.ui.widgets.DataTable;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;

/** Shows the classes by risk and the flows between them. A large project opens on its riskiest classes. */
@SuppressWarnings("NullAway.Init") // createContent sets the fields.
public final class RiskNetworkView extends ProjectView<RiskNetworkView.Network> {
    private static final String ID = "dev.barbell.ui.network";
    private static final String PACKAGES = "Packages";
    private static final String ALL_CLASSES = "All classes";

    record Network(Analysis model, List<RankedTest> tests, Settings settings, List<String> packages) {}

    private GraphPane graph;
    private ChoiceButton<String> scope;

    private Spinner most;
    private DataTable<RankedTest> tests;
    private @Nullable Network network;
    private String wanted = "";

    public RiskNetworkView() {
        super(EmptyPage.Offer.toRecord(
                "This view draws the classes where a fault would do most harm, and the data that flows between them."));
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
        Composite side = Panels.grid(panel, 3);
        scope = new ChoiceButton<>(
                side, "What the graph shows", ALL_CLASSES, name -> name, () -> showScope(scope.chosen()));
        scope.offer(this::scopes, name -> name);
        new Label(side, SWT.NONE).setText("Top");
        most = new Spinner(side, SWT.BORDER);
        most.setToolTipText("How many of the riskiest nodes it shows");
        most.setValues(RiskDiagram.FEW, 1, RiskDiagram.FEW, 0, 5, 50);
        Text filter = Panels.search(side, "Filter");
        GridDataFactory.fillDefaults().span(3, 1).applyTo(filter);
        tests = new DataTable<>(
                side,
                "Tests by risk",
                List.of(
                        RankingColumns.TEST
                                .titled("Test to light up", "Select one to see the flows that it covers")
                                .wide(30),
                        RankingColumns.RISK_SHARE));
        Panels.fill(tests.control());
        filter.addModifyListener(event -> tests.setFilter(filter.getText()));
        panel.setWeights(66, 34);
        most.addListener(SWT.Selection, event -> draw());
        tests.onSelect(this::lightSelected);
        tests.onOpen("&Open Test", sources()::openTest);
        return panel;
    }

    @Override
    protected Optional<Network> read(WorkspaceBuild from, RecordingAnalysis analysis, Progress progress)
            throws IOException {
        return Optional.of(new Network(
                analysis.model(),
                analysis.order(OrderRequest.of(Strategy.RI_TCP)).tests(),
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

        most.setMaximum(data.settings().graphNodes());
        tests.setRows(data.tests());
        showScope(wanted);
        if (!wanted.isEmpty() && !scopes().contains(wanted)) {
            showAround(wanted);
        }
    }

    @Override
    protected void resetScope() {
        wanted = "";
    }

    private List<String> scopes() {
        return Stream.concat(Stream.of(ALL_CLASSES, PACKAGES), Objects.requireNonNull(network).packages().stream())
                .toList();
    }

    /** The graph stays as it is, so that tests can be compared by eye. */
    private void lightSelected() {
        Analysis analysis = Objects.requireNonNull(network).model();
        graph.light(RiskDiagram.idsOf(
                tests.selected().map(test -> BarbellSets.of(analysis, test)).orElse(List.of()),
                scope.chosen().equals(PACKAGES) ? RiskDiagram::packageOf : UnaryOperator.identity()));
    }

    private void showScope(String name) {
        wanted = name;
        scope.select(scopes().contains(name) ? name : ALL_CLASSES);
        tests.deselect();
        draw();
    }

    private void draw() {
        Analysis analysis = Objects.requireNonNull(network).model();
        String shown = scope.chosen();
        String project = named("");
        int nodes = most.getSelection();
        graph.show(
                () -> {
                    RiskDiagram part = shown.equals(PACKAGES)
                            ? RiskDiagram.ofPackages(analysis, nodes)
                            : RiskDiagram.ofClasses(
                                    analysis,
                                    node -> shown.equals(ALL_CLASSES)
                                            || shown.equals(RiskDiagram.packageOf(node.getName())),
                                    nodes);
                    return new GraphPane.Scene(part.diagram(), project + part.caption(), this::lightSelected);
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
