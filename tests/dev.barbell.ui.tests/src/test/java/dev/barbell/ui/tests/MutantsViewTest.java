package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MutantsViewTest {
    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    @Test
    void mutationFillsTheViewAndConfirmsAMarker() throws Exception {
        IJavaProject project = Projects.java("mutated", 4, List.of("src", "test"));
        Projects.write(
                project,
                "src/app/Sum.java",
                "package app; class Sum {\nstatic int of(int a, int b) { return a + b; }\nstatic int half(int n) { return n / 2; } }");
        Projects.write(project, "test/app/SumTest.java", """
                package app;
                public class SumTest {
                    @org.junit.Test public void a() { org.junit.Assert.assertEquals(2, Sum.of(2, 0)); }
                    @org.junit.Test public void b() { org.junit.Assert.assertEquals(3, Sum.of(2, 1)); }
                    @org.junit.Test public void c() { org.junit.Assert.assertEquals(5, Sum.of(5, 0)); }
                }
                """);

        // The caret in a test names no code, so all is mutated.
        IEditorPart editor = JavaUI.openInEditor(project.findType("app.SumTest"));
        editor.getSite().getService(IHandlerService.class).executeCommand("dev.barbell.ui.mutate", null);
        Workbench.awaitJobs();

        assertEquals(List.of("Sum.half:3 0", "Sum.half:3 0"), Workbench.rows("Survivors", "Mutant", "Run by"));
        assertEquals(
                List.of("SumTest#b `+` to `-` in `a + b`"), Workbench.rows("Only one test kills", "Test", "Change"));
        Projects.write(
                project,
                "test/app/HalfTest.java",
                "package app; public class HalfTest { @org.junit.Test public void one() { org.junit.Assert.assertEquals(0, Sum.half(0)); } }");
        Workbench.choose(project, "Run Mutation Tests");
        assertTrue(Projects.messages(project, "dev.barbell.ui.survivor")
                .contains("No test fails on this change: `/` to `*` in `n / 2`."));
        Set<String> messages = Projects.messages(project, "dev.barbell.ui.verdict");
        assertEquals(
                Set.of(
                        "Redundant: c is safe to remove: it adds no coverage beyond SumTest#a; mutation has confirmed it. They differ in inputs 5 (kept: 2); expected values 5 (kept: 2)",
                        "Same path: b adds no coverage beyond SumTest#a, but kills a mutant that it misses. They differ in inputs 1 (kept: 0); expected values 3 (kept: 2)"),
                messages);
    }

    @Test
    void mfwaAsksForStatesAndThenMarksTheRepeatedOnes() throws Exception {
        IJavaProject project = Projects.example("queue", "queue");
        Workbench.choose(project, "Prioritize Tests");
        Workbench.chooseFromButton("Order: Automatic", "Richest calls");

        Link note = Workbench.find(Link.class)
                .filter(link -> link.getText().contains("<a>Record with states</a>"))
                .findFirst()
                .orElseThrow();
        Event click = new Event();
        click.text = "Record with states";
        note.notifyListeners(SWT.Selection, click);
        Workbench.awaitJobs();

        assertEquals(
                "RingTest#wraps weighs 10.00: complexity 25%, redundancy 25%, permutation 25%, frequency 25%",
                Workbench.rows("Tests", "Test", "Reason").get(0));
        assertEquals(
                List.of("complexity 63", "redundancy 8.75", "permutation 6", "frequency 203"),
                Workbench.rows("Factors", "Factor", "Value"));
        assertEquals(
                "Ring.poll 1 repeated",
                Workbench.rows("Events", "Event", "State", "That state is").get(4));
        assertTrue(Workbench.rows("Missing pairs", "Missing").contains("nothing calls poll after clear"));
    }
}
