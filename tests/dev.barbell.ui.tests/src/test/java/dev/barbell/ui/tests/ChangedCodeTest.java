package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;

class ChangedCodeTest {
    private static final String SUMS = """
            package app;
            class Sums {
                static int twice(int n) { return n * 2; }
                static int half(int n) { return n / 2; }
            }
            """;

    private static IJavaProject prioritized(String name) throws Exception {
        IJavaProject project = Projects.java(name, 5, List.of("src", "test"));
        Projects.write(project, "src/app/Sums.java", SUMS);
        Projects.write(project, "test/app/SumsTest.java", """
                package app;
                import org.junit.jupiter.api.*;
                class SumsTest {
                    @Test void doubles() { Assertions.assertEquals(4, Sums.twice(2)); }
                    @Test void halves() throws Exception {
                        Thread.sleep(1000);
                        Assertions.assertEquals(2, Sums.half(4));
                    }
                }
                """);
        Workbench.choose(project, "Prioritize Tests");
        return project;
    }

    private static String firstRow() {
        return Workbench.rows("Tests", "Test", "Reason").get(0);
    }

    @Test
    void theRankingFollowsASaveAndOneCommandRunsTheAffectedTests() throws Exception {
        IJavaProject project = prioritized("edited");

        Projects.write(project, "src/app/Sums.java", SUMS.replace("n / 2", "n / 4"));

        Workbench.await(() -> firstRow().startsWith("SumsTest#halves runs changed Sums.half;"));
        assertEquals(List.of("halves Failure"), JUnitView.hear(() -> Workbench.choose(project, "Run Affected Tests")));
        Workbench.await(() -> firstRow().endsWith("failed in its last run"));
    }

    @Test
    void aStrategyChosenInTheViewOrdersItAndTheRuns() throws Exception {
        IJavaProject project = prioritized("chosen");

        Projects.write(project, "src/app/Sums.java", SUMS.replace("n / 2", "n >> 1"));

        Workbench.chooseFromButton("Order: Automatic", "Quickest");

        Workbench.await(() -> firstRow().matches("SumsTest#doubles \\S+ ms"));
        assertEquals(List.of("doubles OK", "halves OK"), JUnitView.runInPriorityOrder(project));
    }
}
