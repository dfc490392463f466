package dev.barbell.ui.tests;

import static dev.barbell.ui.tests.Workbench.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.DiagramLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The figures are those of the worked examples in docs/paths.md and docs/risk.md. */
class GraphViewsTest {
    private static IJavaProject paths;
    private static IJavaProject flows;

    @BeforeAll
    static void createProjects() throws Exception {
        paths = Projects.example("paths", "graph-paths");
        flows = Projects.example("flows", "graph-flows");
    }

    @AfterEach
    void closeViews() throws Exception {
        Workbench.closeAll();
    }

    @Test
    void drawsTestedAndUntestedPathsAndLightsOneUp() throws Exception {
        Workbench.choose(paths, "Show Call Paths");
        assertEquals(
                List.of("Steps.f1", "Steps.run"), rows("Methods", "Method").subList(0, 2), "a new branch comes first");
        Workbench.click(Workbench.table("Methods"), 1, SWT.Selection);
        Workbench.awaitJobs();

        assertEquals(
                Set.of("Steps.run > f4", "Steps.run > f6", "end of loop > f5"),
                Graphs.edges(edge -> edge.state() == Diagram.State.UNTESTED));
        assertEquals(20, rows("Whole paths", "Tests").size());
        Workbench.chooseFromButton("All ▾", "Untested");
        assertTrue(rows("Whole paths", "Tests", "What sets it apart").get(0).startsWith("untested n < 16 is false"));
        Workbench.click(Workbench.table("Whole paths"), 0, SWT.Selection);
        assertEquals(Set.of("Steps.run > f4", "f4 > end"), Graphs.litEdges());
    }

    @Test
    void aSelectedPathIsToldInFullAndLitInTheEditor() throws Exception {
        showRun();
        List<String> listed = rows("Paths", "Tests", "What sets it apart");
        assertEquals(listed.size(), Set.copyOf(listed).size());

        Workbench.click(Workbench.table("Paths"), listed.indexOf("new combination n is 21"), SWT.Selection);
        Workbench.awaitJobs();

        assertEquals(Set.of("Steps.run > f6", "f6 > end"), Graphs.litEdges());
        assertTrue(Workbench.find(Text.class)
                .anyMatch(text -> "Paths".equals(text.getData())
                        && text.getText().contains("The nearest test is StepsTest#from")
                        && text.getText().contains("When: n < 16 is false (line 5), n is 21 (line 15).")));
        assertEquals(Set.of("n < 16 is false", "n is 21", "calls f6"), litInEditor());
        Workbench.click(Workbench.table("Methods"), 0, SWT.Selection);
        assertEquals(Set.of(), litInEditor());
    }

    private static void showRun() throws CoreException {
        Workbench.choose(paths.findType("paths.Steps").getMethod("run", new String[] {"I"}), "Show Call Paths");
    }

    private static Set<String> litInEditor() throws CoreException {
        ITextEditor editor = (ITextEditor) Workbench.page().getActiveEditor();
        Set<String> texts = new HashSet<>();
        editor.getDocumentProvider()
                .getAnnotationModel(editor.getEditorInput())
                .getAnnotationIterator()
                .forEachRemaining(annotation -> {
                    if (annotation.getType().equals("dev.barbell.ui.selectedPath")) {
                        texts.add(annotation.getText().replace("On the selected path: ", ""));
                    }
                });
        return texts;
    }

    @Test
    void theCallsTabDrawsTheCallsFromMethodToMethod() throws Exception {
        showRun();
        Control calls = Workbench.table("Calls").getParent();
        CTabFolder tabs = (CTabFolder) calls.getParent();
        tabs.setSelection(3);
        tabs.notifyListeners(SWT.Selection, new Event());
        Workbench.awaitJobs();

        assertEquals(Set.of("▾ Steps.f1 > ▾ Steps.f1"), Graphs.edges(edge -> edge.state() == Diagram.State.UNTESTED));
        assertTrue(rows("Calls", "Tests", "Caller", "Callee")
                .containsAll(List.of("8 Steps.run Steps.f4", "untested Steps.f1 Steps.f1")));
    }

    @Test
    void aLargeMethodOpensFoldedAndAPathOpensItsLoop() throws Exception {
        IJavaProject project = Projects.java("folded", 5, List.of("src", "test"));
        Projects.write(project, "src/Big.java", """
      class Big {
          int size;
          int size() { return size; }
          int work(int n) { return n * n + 1; }
          void run(int n) {
              work(size()); work(size()); work(size());
              for (int i = 0; i < n; i++) {
                  work(1);
                  if (i > 3) { work(2); work(3); work(4); }
              }
              if (n < 0 && n > 0) work(4);
          }
      }
      """);
        Projects.write(
                project,
                "test/BigTest.java",
                "class BigTest { @org.junit.jupiter.api.Test void runs() { new Big().run(0); new Big().run(1); } }");

        Workbench.choose(project.findType("Big").getMethod("run", new String[] {"I"}), "Show Call Paths");

        assertEquals(
                Set.of("Big.run", "work\nwork\nwork", "▸ for (int i = 0; i < n; i++)\n1 untested inside", "end"),
                Graphs.labels());
        assertEquals(Set.of(), Graphs.edges(edge -> edge.state() == Diagram.State.UNTESTED));
        Workbench.click(Workbench.table("Paths"), 0, SWT.Selection);
        Workbench.awaitJobs();
        assertTrue(Graphs.litEdges().contains("work > work\nwork\nwork"), Graphs.litEdges()::toString);
    }

    @Test
    void opensOnATestWithItsPiecesLit() throws Exception {
        Workbench.choose(paths.findType("paths.StepsTest").getMethod("from18", new String[0]), "Show Call Paths");

        assertEquals(List.of("Steps.run", "Steps.f5"), rows("Methods", "Method"));
        assertEquals(Set.of("Steps.run > f5", "f5 > end"), Graphs.litEdges());
    }

    @Test
    void theKeysMoveZoomOpenCalleesAndOpenTheSource() throws Exception {
        showRun();
        Graphs.type(SWT.ARROW_DOWN);
        assertEquals("Steps.run", Graphs.selected());
        double zoom = Graphs.pane().viewport().zoom();
        Graphs.type('+');
        assertTrue(Graphs.pane().viewport().zoom() > zoom);

        Graphs.find("F1");
        Graphs.type(' ');
        assertTrue(Graphs.labels().containsAll(Set.of("▾ f1", "f1 ↻", "end of f1")));
        assertEquals(24, rows("Whole paths", "Tests").size());
        Graphs.type(' ');
        assertEquals(20, rows("Whole paths", "Tests").size());

        Graphs.type(SWT.CR);
        assertEquals(
                7,
                ((ITextSelection) Workbench.page()
                                        .getActiveEditor()
                                        .getSite()
                                        .getSelectionProvider()
                                        .getSelection())
                                .getStartLine()
                        + 1);
    }

    @Test
    void followsTheEditorOnRequest() throws Exception {
        showRun();
        JavaUI.openInEditor(paths.findType("paths.Steps").getMethod("f1", new String[] {"I"}));
        IViewSite site = Workbench.page().findView("dev.barbell.ui.paths").getViewSite();
        IAction link = ((ActionContributionItem)
                        site.getActionBars().getToolBarManager().find("link"))
                .getAction();

        link.setChecked(true);
        link.run();
        Workbench.awaitJobs();

        assertEquals(Set.of("Steps.f1", "f1 ↻", "end"), Graphs.labels());
    }

    @Test
    void exportsPictures(@TempDir Path folder) throws Exception {
        showRun();
        Graphs.pane().export(folder.resolve("graph.png"), true);
        Graphs.pane().export(folder.resolve("graph.svg"), false);
        Workbench.awaitJobs();

        ImageData image = new ImageData(folder.resolve("graph.png").toString());
        int[] row = new int[image.width * image.height];
        image.getPixels(0, 0, row.length, row, 0);
        assertTrue(Arrays.stream(row)
                .distinct()
                .mapToObj(image.palette::getRGB)
                .anyMatch(new RGB(0xCF, 0x2E, 0x1C)::equals));
        assertTrue(Files.readString(folder.resolve("graph.svg")).contains("n &lt; 16 is true"));
    }

    @Test
    void theNetworkShowsRiskAndATestsBarbells() throws Exception {
        Workbench.choose(flows, "Show Risk Network");

        assertEquals(8, Graphs.edges(edge -> true).size());
        assertTrue(Graphs.node("flows.Ce").box().height()
                > Graphs.node("flows.Cc").box().height());
        assertEquals(
                "flows.Ce\nRisk 0.090380\nExecution 0.202038\nFault-proneness 0.600000\nConsequence 0.745565",
                Graphs.node("flows.Ce").node().tooltip());

        DiagramLayout before = Graphs.pane().layout();
        assertEquals("Ce\n#1, 60%", Graphs.node("flows.Ce").node().label());
        Workbench.click(Workbench.table("Tests by risk"), 4, SWT.Selection);
        Workbench.awaitJobs();
        assertSame(before, Graphs.pane().layout());
        assertEquals(Set.of("Cc > Cd", "Cd > Cc"), Graphs.litEdges());

        Workbench.chooseFromButton("All classes", "Packages");
        assertEquals(Set.of("▸ flows"), Graphs.labels());
        // A change of the settings has the view read again.
        Projects.write(flows, "barbell.conf", "graph-nodes = 400");
        Workbench.awaitJobs();
        assertEquals(Set.of("▸ flows"), Graphs.labels());
        Graphs.find("cb");
        assertEquals(Set.of("Cb", "Ca"), Graphs.labels());
    }

    @Test
    void listsAndRunsTheTestsThatRunAMethod() throws Exception {
        Workbench.choose(paths.findType("paths.Steps").getMethod("f6", new String[] {"I"}), "Show Tests That Run This");
        assertEquals(List.of("StepsTest#from10 1"), rows("Tests that run this", "Test", "Times"));

        Button run = Workbench.find(Button.class)
                .filter(button -> button.getText().equals("&Run These Tests"))
                .findFirst()
                .orElseThrow();
        assertEquals(List.of("from10 OK"), JUnitView.hear(() -> run.notifyListeners(SWT.Selection, new Event())));
        Workbench.awaitJobs();
    }

    @Test
    void recordsAJavaApplicationLaunchAsATestCase() throws Exception {
        IJavaProject project = Projects.example("paths", "by-hand");
        Projects.write(
                project,
                "src/main/java/paths/Main.java",
                "package paths; public class Main { public static void main(String[] args) { Steps.run(16); } }");

        Workbench.choose(project.findType("paths.Main"), "Record Program Run");
        assertEquals(Optional.empty(), Workbench.dismissDialog());
        Workbench.choose(
                project.findType("paths.Steps").getMethod("f4", new String[] {"I"}), "Show Tests That Run This");

        assertEquals(List.of("Main#main[Main] 1"), rows("Tests that run this", "Test", "Times"));
    }
}
