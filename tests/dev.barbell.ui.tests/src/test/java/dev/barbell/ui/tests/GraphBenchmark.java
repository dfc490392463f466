package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.Test;

/** Prints how long a graph of 500 nodes holds the UI thread. Its name keeps it out of the test run. */
class GraphBenchmark {
    private static final int NODES = 500;

    @Test
    void drawsALargeGraph() throws Exception {
        IJavaProject project = Projects.java("large", 5, List.of("src", "test"));
        Random random = new Random(1);
        Projects.write(
                project,
                "src/Main.java",
                IntStream.range(0, NODES)
                        .mapToObj(node -> "class Class" + node + " { static int work(int n) { return n < 0 ? Class"
                                + random.nextInt(NODES) + ".work(n) + Class" + node / 2 + ".work(n) : n; } }")
                        .collect(Collectors.joining("\n")));
        Projects.write(
                project,
                "test/LargeTest.java",
                "class LargeTest { @org.junit.jupiter.api.Test void works() { Class1.work(1); } }");
        Workbench.choose(project, "Show Risk Network");
        Spinner most = Workbench.find(Spinner.class)
                .filter(Spinner::isVisible)
                .findFirst()
                .orElseThrow();
        UiThread.longestHold(() -> {});

        UiThread.Hold shown = UiThread.longestHold(() -> {
            most.setSelection(NODES);
            most.notifyListeners(SWT.Selection, new Event());
        });
        UiThread.Hold fitted = UiThread.longestHold(() -> Graphs.type('0'));

        assertEquals(NODES, Graphs.labels().size());
        System.out.printf(
                "Longest hold of the UI thread with %d nodes and %d edges: %d ms to lay out and draw, %d ms to fit all.%n",
                NODES, Graphs.pane().layout().edges().size(), shown.millis(), fitted.millis());
    }
}
