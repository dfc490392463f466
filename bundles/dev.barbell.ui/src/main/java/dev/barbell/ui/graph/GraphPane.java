package dev.barbell.ui.graph;

import dev.barbell.core.host.InputException;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramLayout.PlacedNode;
import dev.barbell.core.report.diagram.DiagramPainter;
import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.core.report.diagram.ElkLayouter;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.widgets.Panels;
import dev.barbell.ui.workspace.SourceOpener;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A graph with its caption, search, tools and legend. It lays diagrams out in a job. */
public final class GraphPane {
    /** A diagram, and what to do on the UI thread once it is shown. */
    public record Scene(Diagram diagram, String caption, Runnable whenShown) {}

    private final Composite pane;
    private final Label caption;
    private final Text search;
    private final GraphRenderer renderer = Renderers.create();
    private final Canvas canvas;
    private final Canvas legend;
    private final ZoomAndPan zoomAndPan;
    private final SourceOpener sources;
    private final Consumer<Diagram.Node> onToggle;
    private Consumer<String> onMissing = text -> {};
    private DiagramLayout layout = DiagramLayout.EMPTY;
    private Set<String> lit = Set.of();
    private String selected = "";
    private int requests;

    public GraphPane(Composite parent, SourceOpener sources, Consumer<Diagram.Node> onToggle) {
        this.sources = sources;
        this.onToggle = onToggle;
        pane = Panels.grid(parent, 3);
        caption = Panels.summary(pane);
        search = Panels.search(pane, "Find in graph");
        search.addListener(SWT.DefaultSelection, event -> findNext());
        ToolBarManager tools = new ToolBarManager(SWT.FLAT);
        tools.createControl(pane);
        canvas = renderer.create(pane);
        canvas.setData(this);
        Panels.fill(canvas);
        zoomAndPan = new ZoomAndPan(renderer, canvas);
        legend = new Canvas(pane, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .hint(SWT.DEFAULT, DiagramPainter.LEGEND_HEIGHT)
                .applyTo(legend);
        legend.addPaintListener(
                event -> new GcPainter(event.gc, new GraphRenderer.Viewport(1, 0, 0), look(), legend.getClientArea())
                        .paintLegend(layout.diagram(), look(), textSize(), 0));
        new GraphGestures(this, canvas, zoomAndPan).listen();
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result =
                        selection().map(node -> node.node().tooltip()).orElse(caption.getText())));
        addActions(tools);
    }

    private void addActions(ToolBarManager tools) {
        tools.add(tool("−", "Zoom Out (-)", () -> zoomAndPan.zoom(1 / GraphGestures.ZOOM_STEP)));
        tools.add(tool("+", "Zoom In (+)", () -> zoomAndPan.zoom(GraphGestures.ZOOM_STEP)));
        tools.add(tool("Fit", "Fit the Graph (0)", zoomAndPan::fit));
        tools.update(true);
        MenuManager menu = new MenuManager();
        menu.add(Panels.action("Open &Source\tEnter", this::activate));
        menu.add(Panels.action("&Open or Close\tSpace", this::toggle));
        menu.add(new Separator());
        menu.add(Panels.action("Export as &PNG...", () -> askAndExport("png")));
        menu.add(Panels.action("Export as S&VG...", () -> askAndExport("svg")));
        canvas.setMenu(menu.createContextMenu(canvas));
    }

    private static IAction tool(String label, String tooltip, Runnable command) {
        IAction action = Panels.action(label, command);
        action.setToolTipText(tooltip);
        return action;
    }

    public Control control() {
        return pane;
    }

    public DiagramLayout layout() {
        return layout;
    }

    public GraphRenderer.Viewport viewport() {
        return zoomAndPan.viewport();
    }

    /** The theme is read from the colour that it has given the pane. */
    public DiagramStyle look() {
        return new DiagramStyle(pane.getBackground().getRGB().getHSB()[2] < 0.5, lit, selected);
    }

    /** Hears of a search that no node in the graph matches. */
    public void onMissing(Consumer<String> listener) {
        onMissing = listener;
    }

    /**
     * Makes a scene and lays it out, off the UI thread. With {@code keepPlace}, the selected node stays where it is.
     * {@code ifRefused} hears the reason why there is no such scene.
     */
    public void show(Supplier<Scene> making, boolean keepPlace, Consumer<String> ifRefused) {
        int request = ++requests;
        if (layout.nodes().isEmpty()) {
            Panels.say(caption, "Laying out the graph...");
        }
        DiagramLayout.TextSize size = textSize();
        Jobs.start("Laying out the graph", monitor -> {
            Runnable update;
            try {
                Scene scene = making.get();
                DiagramLayout next = ElkLayouter.layOut(scene.diagram(), size);
                update = () -> show(scene, next, keepPlace);
            } catch (InputException e) {
                update = () -> ifRefused.accept(String.valueOf(e.getMessage()));
            }
            Runnable settled = update;
            Jobs.onUiThread(pane, () -> {
                if (request == requests) {
                    settled.run();
                }
            });
        });
    }

    /** Shows words in place of a graph. */
    public void say(String words) {
        requests++;
        show(new Scene(Diagram.EMPTY, words, () -> {}), DiagramLayout.EMPTY, false);
    }

    private void show(Scene scene, DiagramLayout next, boolean keepPlace) {
        Optional<PlacedNode> before = selection();
        layout = next;
        lit = Set.of();
        selected = keepPlace ? selected : "";
        Panels.say(caption, scene.caption());
        renderer.show(layout, look());
        if (before.isPresent() && selection().isPresent()) {
            zoomAndPan.follow(layout, before.get().box(), selection().get().box());
        } else {
            zoomAndPan.open(layout);
        }
        legend.redraw();
        scene.whenShown().run();
    }

    private DiagramLayout.TextSize textSize() {
        GC gc = new GC(legend);
        String sample = "AbstractHashedMap.createEntry is false";
        Point extent = gc.stringExtent(sample);
        gc.dispose();
        return new DiagramLayout.TextSize(1.08 * extent.x / sample.length(), extent.y);
    }

    /** Lights up the nodes and edges with these ids. With none, all look as usual. */
    public void light(Set<String> ids) {
        lit = ids;
        renderer.restyle(look());
    }

    private Optional<PlacedNode> selection() {
        return layout.nodes().stream()
                .filter(placed -> placed.node().id().equals(selected))
                .findFirst();
    }

    void select(PlacedNode placed) {
        selected = placed.node().id();
        renderer.restyle(look());
    }

    private void reveal(PlacedNode placed) {
        select(placed);
        zoomAndPan.reveal(placed.box());
    }

    public void reveal(String id) {
        layout.nodes().stream()
                .filter(placed -> placed.node().id().equals(id))
                .findFirst()
                .ifPresent(this::reveal);
    }

    void step(int right, int down) {
        selection()
                .map(from -> layout.nextTo(from, right, down))
                .orElse(layout.nodes().stream().findFirst())
                .ifPresent(this::reveal);
    }

    /** Opens the selected node's source. One that has none opens in the graph. */
    void activate() {
        Diagram.Source source =
                selection().map(placed -> placed.node().source()).orElse(null);
        if (source == null) {
            toggle();
        } else {
            sources.openLine(source.className(), source.line());
        }
    }

    void toggle() {
        selection().map(PlacedNode::node).filter(Diagram.Node::opens).ifPresent(onToggle);
    }

    private void findNext() {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        List<PlacedNode> found = layout.nodes().stream()
                .filter(placed -> placed.node().label().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        if (found.isEmpty()) {
            search.selectAll();
            onMissing.accept(wanted);
        } else {
            reveal(found.get((selection().map(found::indexOf).orElse(-1) + 1) % found.size()));
        }
    }

    private void askAndExport(String extension) {
        Panels.askWhereToSave(pane.getShell(), "graph." + extension)
                .ifPresent(file -> export(file, extension.equals("png")));
    }

    /** Saves the graph as PNG or else as SVG, in a job. */
    public void export(Path file, boolean png) {
        DiagramExport pictures = new DiagramExport(layout, look(), textSize(), canvas.getFont());
        Jobs.start("Exporting " + file, png ? monitor -> pictures.savePng(file) : monitor -> pictures.saveSvg(file));
    }
}
