package dev.barbell.ui.tests;

import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.ui.graph.GraphPane;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/** Reads and drives the graph that is on the screen. */
final class Graphs {
    private Graphs() {}

    static Canvas canvas() {
        return Workbench.find(Canvas.class)
                .filter(canvas -> canvas.isVisible() && canvas.getData() instanceof GraphPane)
                .findFirst()
                .orElseThrow();
    }

    static GraphPane pane() {
        return (GraphPane) canvas().getData();
    }

    static Set<String> labels() {
        return pane().layout().nodes().stream().map(Graphs::nameOf).collect(Collectors.toSet());
    }

    static DiagramLayout.PlacedNode node(String id) {
        return pane().layout().nodes().stream()
                .filter(placed -> placed.node().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Without the share of the risk that a class has below its name. */
    private static String nameOf(DiagramLayout.PlacedNode placed) {
        return placed.node().label().replaceFirst("\n.*%$", "");
    }

    static String selected() {
        return node(pane().look().selected()).node().label();
    }

    /** Each as the labels of its ends. */
    static Set<String> edges(Predicate<Diagram.Edge> wanted) {
        return pane().layout().diagram().edges().stream()
                .filter(wanted)
                .map(edge -> nameOf(node(edge.from())) + " > " + nameOf(node(edge.to())))
                .collect(Collectors.toSet());
    }

    static Set<String> litEdges() {
        return edges(edge -> pane().look().lit().contains(edge.id()));
    }

    static void type(int key) {
        Event event = new Event();
        event.keyCode = key;
        event.character = (key & SWT.KEYCODE_BIT) == 0 ? (char) key : 0;
        canvas().notifyListeners(SWT.KeyDown, event);
        Workbench.awaitJobs();
    }

    static void find(String text) {
        Text search = Workbench.find(Text.class)
                .filter(each -> each.isVisible() && each.getMessage().equals("Find in graph"))
                .findFirst()
                .orElseThrow();
        search.setText(text);
        search.notifyListeners(SWT.DefaultSelection, new Event());
        Workbench.awaitJobs();
    }
}
