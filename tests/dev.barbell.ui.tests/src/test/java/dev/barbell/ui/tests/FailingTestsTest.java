package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.swt.widgets.Link;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the views say after a run in which tests have failed. */
class FailingTestsTest {
    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    @ParameterizedTest
    @ValueSource(strings = {"return days * 2 + 1;", "if (days > 5) { days++; } return days * 2 + 1;"})
    void theyStillRunTheirCodeAndTheBannerAsksForNoRun(String broken) throws Exception {
        IJavaProject project = Projects.java("failing" + broken.length(), 5, List.of("src", "test"));
        String fine = "package app; class Fine {\nstatic int of(int days) { %s }\nstatic int paid() { return 0; } }";
        Projects.write(project, "src/app/Fine.java", fine.formatted("return days * 2;"));
        Projects.write(project, "test/app/FineTest.java", """
                package app;
                import org.junit.jupiter.api.*;
                class FineTest {
                    @Test void exact() { Assertions.assertEquals(4, Fine.of(2)); Fine.paid(); }
                    @Test void positive() { Assertions.assertTrue(Fine.of(2) > 0); }
                }
                """);
        Workbench.choose(project, "Prioritize Tests");
        Projects.write(project, "src/app/Fine.java", fine.formatted(broken));
        JUnitView.hear(() -> Workbench.choose(project, "Run Affected Tests"));
        Workbench.awaitJobs();
        assertFalse(Workbench.find(Link.class)
                .anyMatch(link -> link.isVisible() && link.getText().contains("have changed")));

        IType type = project.findType("app.Fine");
        Workbench.choose(type.getMethod("of", new String[] {"I"}), "Show Tests That Run This");
        assertEquals(
                Set.of("exact Failure", "positive OK"),
                Set.copyOf(JUnitView.hear(() -> Workbench.press("&Run These Tests"))));

        // The failure comes before the call, which the test made when it last passed.
        Workbench.choose(type.getMethod("paid", new String[0]), "Show Tests That Run This");
        assertEquals(List.of("FineTest#exact failed"), Workbench.rows("Tests that run this", "Test", "Last outcome"));
        assertEquals(
                0, project.getProject().findMarkers("dev.barbell.ui.untested", false, IResource.DEPTH_INFINITE).length);
    }

    @Test
    void theBannerOffersARefreshWhereUnaffectedTestsRanTheEditedFile() throws Exception {
        IJavaProject project = Projects.java("partly", 5, List.of("src", "test"));
        String fine = "package app; class Fine {\nstatic int of() { return 1; }\nstatic int paid() { return 0; } }";
        Projects.write(project, "src/app/Fine.java", fine);
        Projects.write(project, "test/app/FineTest.java", """
        package app;
        import org.junit.jupiter.api.*;
        class FineTest {
            @Test void exact() { Assertions.assertEquals(1, Fine.of()); }
            @Test void paid() { Fine.paid(); }
        }
        """);
        Workbench.choose(project, "Prioritize Tests");
        Projects.write(project, "src/app/Fine.java", fine.replace("1", "2"));

        assertEquals(List.of("exact Failure"), JUnitView.hear(() -> Workbench.choose(project, "Run Affected Tests")));

        Workbench.await(() -> Workbench.find(Link.class)
                .anyMatch(link ->
                        link.isVisible() && link.getText().contains("beyond those that failed. <a>Refresh it")));
    }

    @Test
    void eachReasonHasTheShareThatItsTestAdds() throws Exception {
        IJavaProject project = Projects.example("flows", "reasons");
        Workbench.choose(project, "Prioritize Tests");
        Projects.write(
                project,
                "src/test/java/flows/NewTest.java",
                "package flows; class NewTest { @org.junit.jupiter.api.Test void fails() throws Exception { Thread.sleep(300); Ce.b(); throw new AssertionError(); } }");
        JUnitView.hear(() -> Workbench.choose(project, "Run Affected Tests"));
        Workbench.await(() -> Workbench.rows("Tests", "Test").get(0).equals("NewTest#fails"));

        List<String> rows = Workbench.rows("Tests", "Adds", "Reason");
        assertTrue(rows.stream().anyMatch(row -> row.contains("first to cover")), rows::toString);
        for (String row : rows.subList(1, rows.size())) {
            String share = row.substring(0, row.indexOf('%') + 1);
            assertEquals(!share.equals("0%"), row.contains("first to cover " + share + " of"), row);
        }
    }
}
