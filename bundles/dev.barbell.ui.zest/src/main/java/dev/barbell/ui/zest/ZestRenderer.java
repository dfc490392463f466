package dev.barbell.ui.zest;

import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.core.report.diagram.DiagramStyle;
import dev.barbell.ui.graph.GcPainter;
import dev.barbell.ui.graph.GraphRenderer;
import dev.barbell.ui.graph.GraphRenderer.Viewport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.SWTEventDispatcher;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.zest.core.widgets.CGraphNode;
import org.eclipse.zest.core.widgets.Graph;
import org.eclipse.zest.core.widgets.GraphConnection;
import org.eclipse.zest.core.widgets.GraphNode;
import org.eclipse.zest.core.widgets.ZestStyles;

/** Shows a layout as a Zest graph. ELK has placed everything, so Zest's own layouts and dragging are off. */
@SuppressWarnings("NullAway.Init") // create sets the field.
public final class ZestRenderer implements GraphRenderer {
    private static final int STEPS_AT_A_TIME = 40;

    private final Map<String, GraphNode> nodes = new HashMap<>();
    private final Map<GraphConnection, Diagram.Edge> edges = new HashMap<>();
    private final Deque<Runnable> steps = new ArrayDeque<>();

    /** Zest scrolls only as far as there are figures, and a small graph is centred by scrolling beyond it. */
    private final IFigure room = new Figure();

    private Graph graph;
    private DiagramStyle look = DiagramStyle.PLAIN;
    private Viewport viewport = new Viewport(1, 0, 0);
    private boolean stepping;

    @Override
    public Canvas create(Composite parent) {
        graph = new Graph(parent, SWT.NONE);
        graph.setScrollBarVisibility(FigureCanvas.NEVER);
        // GTK's overlay scroll bars leave white patches on the graph, even when they are hidden.
        graph.setScrollbarsMode(SWT.NONE);
        graph.getLightweightSystem().setEventDispatcher(new SWTEventDispatcher() {
            @Override
            public void dispatchMousePressed(MouseEvent event) {
                // The pane selects and pans, where Zest would move the node.
            }

            @Override
            public void dispatchMouseMoved(MouseEvent event) {
                // The pane has the tooltips too.
            }
        });
        graph.getViewport().setOpaque(true);
        graph.getRootLayer().add(room, 0);
        return graph;
    }

    @Override
    public void show(DiagramLayout layout, DiagramStyle next) {
        steps.clear();
        nodes.clear();
        edges.clear();
        graph.getRootLayer().setVisible(false);
        List.copyOf(graph.getNodes()).forEach(node -> steps.add(node::dispose));
        layout.nodes()
                .forEach(placed -> steps.add(() ->
                        nodes.put(placed.node().id(), add(new BoxFigure(placed.node(), () -> look), placed.box()))));
        layout.edges().forEach(placed -> steps.add(() -> add(placed)));
        steps.add(() -> {
            graph.getRootLayer().setVisible(true);
            moveTo(viewport);
        });
        restyle(next);
        if (!stepping) {
            takeSteps();
        }
    }

    /** A few at a time, so that the UI thread is never held for long. */
    private void takeSteps() {
        for (int i = 0; i < STEPS_AT_A_TIME && !steps.isEmpty() && !graph.isDisposed(); i++) {
            steps.remove().run();
        }
        stepping = !steps.isEmpty() && !graph.isDisposed();
        if (stepping) {
            graph.getDisplay().timerExec(1, this::takeSteps);
        }
    }

    private GraphNode add(IFigure figure, DiagramLayout.Box box) {
        figure.setSize((int) box.width(), (int) box.height());
        GraphNode node = new CGraphNode(graph, SWT.NONE, figure);
        node.setSize(box.width(), box.height());
        node.setLocation(box.x(), box.y());
        return node;
    }

    private void add(DiagramLayout.PlacedEdge placed) {
        Diagram.Edge edge = placed.edge();
        GraphConnection connection = new GraphConnection(
                graph, ZestStyles.CONNECTIONS_DIRECTED, nodes.get(edge.from()), nodes.get(edge.to()));
        connection.setRouter(new FixedRouter(placed.route()));
        edges.put(connection, edge);
        style(connection, edge);
        if (!edge.label().isEmpty()) {
            add(new TextFigure(edge.id(), edge.label(), () -> look), placed.label());
        }
    }

    /** A connection has one stroke, so a lit one is wider where the plain renderer draws a band. */
    private void style(GraphConnection connection, Diagram.Edge edge) {
        DiagramStyle.Stroke stroke = look.stroke(edge);
        connection.setLineColor(GcPainter.colour(stroke.colour()));
        connection.setLineWidth(stroke.width() + (look.band(edge).isPresent() ? 2 : 0));
        connection.setLineStyle(stroke.dotted() ? Graphics.LINE_DOT : Graphics.LINE_SOLID);
    }

    @Override
    public void restyle(DiagramStyle next) {
        boolean sameEdges = look.lit().equals(next.lit()) && look.dark() == next.dark();
        look = next;
        if (!sameEdges) {
            edges.forEach(this::style);
        }
        graph.getViewport().setBackgroundColor(GcPainter.colour(look.background()));
        graph.getViewport().repaint();
    }

    @Override
    public void moveTo(Viewport next) {
        viewport = next;
        graph.getRootLayer().setScale(next.zoom());
        room.setBounds(new Rectangle(graph.getClientArea())
                .translate(next.left(), next.top())
                .expand(2, 2)
                .scale(1 / next.zoom()));
        graph.getViewport().validate();
        graph.getViewport().setViewLocation(next.left(), next.top());
    }
}
