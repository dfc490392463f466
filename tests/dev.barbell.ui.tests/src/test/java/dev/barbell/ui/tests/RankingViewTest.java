package dev.barbell.ui.tests;

import static dev.barbell.ui.tests.Workbench.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The figures are those of the worked example in docs/risk.md. */
class RankingViewTest {
    private static IJavaProject flows;

    @BeforeAll
    static void createProjects() throws Exception {
        flows = Projects.example("flows", "flows");
        Projects.write(flows, "barbell.conf", "strategy = ri-tcp");
        Projects.write(Projects.java("unrelated", 5, List.of("src")), "src/Broken.java", "class Broken { int x = ; }");
    }

    @BeforeEach
    void prioritizeInANewView() throws Exception {
        closeView();
        Workbench.choose(flows, "Prioritize Tests");
    }

    private static boolean hasDetails() {
        return Workbench.find(SashForm.class)
                .filter(Control::isVisible)
                .allMatch(form -> form.getMaximizedControl() == null);
    }

    private static void closeView() throws Exception {
        IWorkbenchPage page = Workbench.page();
        page.hideView(page.findView(Workbench.RANKING_VIEW));
    }

    @Test
    void showsTheTestsInOrderWhileAnUnrelatedProjectIsBroken() {
        assertEquals(
                List.of(
                        "1 FlowsTest#cdC 66% 66%",
                        "2 FlowsTest#ceB 47% 32%",
                        "3 FlowsTest#caC 2.2% 2.2%",
                        "4 FlowsTest#ceA 50% 50%",
                        "5 FlowsTest#ccC 14% 14%",
                        "6 FlowsTest#caB 0% 0%"),
                rows("Tests", "Place", "Test", "Risk", "Adds"));
        assertNotNull(Workbench.table("Tests").getItem(0).getImage(1));
        assertTrue(Workbench.find(Text.class)
                .anyMatch(why -> why.isVisible() && why.getText().startsWith("Number 1 of 6: first to cover 66%")));
        assertFalse(hasDetails());
        Workbench.press("&Details");
        assertTrue(hasDetails());
        // 0.700694 of the 1.065618 that the first three add.
        assertTrue(rows("Tests", "Reason").get(0).startsWith("first to cover 66% of the risk"));
    }

    @Test
    void showsTheFactorsOfEveryClassAndEdge() {
        assertEquals(
                List.of(
                        "Ce 0.0 0.202038 0.600000 0.745565 0.090380",
                        "Cd 0.0 0.202038 0.250000 0.745565 0.037658",
                        "Cc 2.0 0.397251 0.150000 0.387049 0.023063",
                        "Ca 0.0 0.152122 0.000000 0.081317 0.000000",
                        "Cb 0.0 0.046551 0.000000 0.042302 0.000000"),
                rows("Classes", "Class", "Betweenness", "Execution", "Fault-proneness", "Consequence", "Risk"));
        assertEquals(
                Set.of(
                        "Cb Ca 1 0.054903 0.000000 0.042302 0.000000",
                        "Cc Ca 1 0.156175 0.000000 0.120332 0.000000",
                        "Cc Cd 1 0.156175 0.150000 0.653765 0.015315",
                        "Cc Ce 1 0.156175 0.187500 0.653765 0.019144",
                        "Cd Cc 1 0.178715 0.150000 0.653765 0.017526",
                        "Cd Ce 1 0.059572 0.812500 0.837365 0.040530",
                        "Ce Cc 2 0.178715 0.750000 0.714965 0.095831",
                        "Ce Cd 3 0.059572 0.812500 0.837365 0.040530"),
                Set.copyOf(
                        rows("Edges", "From", "To", "Weight", "Execution", "Fault-proneness", "Consequence", "Risk")));
    }

    @Test
    void showsTheThreePartsOfTheSelectedTestsBarbells() {
        Workbench.click(Workbench.table("Tests"), 4, SWT.Selection);

        assertEquals(
                List.of("Cd.d Cc.c 0.037658 0.017526 0.023063", "Cc.c Cd.d 0.023063 0.015315 0.037658"),
                rows("Barbells", "From", "To", "From class", "Edge", "To class"));
    }

    @Test
    void sortsAndFilters() {
        Workbench.table("Tests").getColumn(2).notifyListeners(SWT.Selection, new Event());
        assertEquals(List.of("1", "4", "2", "5", "3", "6"), rows("Tests", "Place"));

        Workbench.find(Text.class)
                .filter(text -> text.getMessage().equals("Filter"))
                .forEach(text -> text.setText("#CA"));
        assertEquals(List.of("FlowsTest#caC", "FlowsTest#caB"), rows("Tests", "Test"));
    }

    @Test
    void opensATestOnADoubleClick() throws Exception {
        Workbench.click(Workbench.table("Tests"), 1, SWT.DefaultSelection);
        Workbench.awaitJobs();

        IEditorPart editor = Workbench.page().getActiveEditor();
        assertEquals("FlowsTest.java", editor.getTitle());
        assertEquals(
                "ceB", ((ITextSelection) editor.getSite().getSelectionProvider().getSelection()).getText());
    }

    @Test
    void saysThatItIsStaleUntilAnEditIsUndone() throws Exception {
        Projects.write(flows, "src/main/java/flows/Extra.java", "package flows; class Extra {}");
        Workbench.await(RankingViewTest::saysStale);

        flows.getProject().getFile("src/main/java/flows/Extra.java").delete(true, null);
        Workbench.await(() -> !saysStale());
    }

    private static boolean saysStale() {
        return Workbench.find(Link.class)
                .anyMatch(link -> link.isVisible() && link.getText().contains("have changed"));
    }

    @Test
    void reopensOnItsLastRanking() throws Exception {
        closeView();
        Workbench.page().showView(Workbench.RANKING_VIEW);
        Workbench.awaitJobs();

        assertEquals("FlowsTest#cdC", rows("Tests", "Test").get(0));
    }

    @Test
    void anEmptyViewSaysWhatToDo() throws Exception {
        closeView();
        Files.delete(Projects.path(flows, ".barbell/recording.gz"));
        Workbench.page().showView(Workbench.RANKING_VIEW);
        Workbench.awaitJobs();

        Workbench.press("&Record Tests");
        assertEquals("FlowsTest#cdC", rows("Tests", "Test").get(0));
    }
}
