package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderedLaunchTest {
    private static String testClass(int junit, String name, String methods) {
        return """
                package flows;
                import %s.*;
                import java.nio.file.*;
                public class %s {
                    static void log(String test) throws Exception {
                        Files.write(Paths.get("order.txt"), (test + "\\n").getBytes(),
                                StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    }
                    %s
                }
                """.formatted(junit == 5 ? "org.junit.jupiter.api" : "org.junit", name, methods);
    }

    private static String test(String name, String call) {
        return "@Test public void %s() throws Exception { log(\"%s\"); %s; }\n".formatted(name, name, call);
    }

    /** The worked example's tests, dealt to two classes of another project, so that its order has to alternate. */
    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void runsMethodByMethodAcrossClassesOnCodeInARequiredProject(int junit) throws Exception {
        IJavaProject code = Projects.example("flows", "code" + junit);
        IJavaProject tests = Projects.java("tests" + junit, junit, List.of("test"), code);
        String odd = test("cdC", "Cd.b = 0; Cd.c(2, 1)") + test("caC", "Ca.c()") + test("ccC", "Cc.c(1)");
        String even =
                test("ceB", "Ce.b()") + test("ceA", "Ce.a(5)") + test("caB", "Ca.b(); throw new AssertionError()");
        Projects.write(tests, "test/flows/OddTest.java", testClass(junit, "OddTest", odd));
        Projects.write(tests, "test/flows/EvenTest.java", testClass(junit, "EvenTest", even));
        Projects.write(tests, "barbell.conf", "strategy = ri-tcp");
        Path order = Projects.path(tests, "order.txt");

        Workbench.choose(tests, "Prioritize Tests");
        assertEquals(
                List.of("OddTest#cdC", "EvenTest#ceB", "OddTest#caC", "EvenTest#ceA", "OddTest#ccC", "EvenTest#caB"),
                Workbench.rows("Tests", "Test"));
        Files.delete(order);

        assertEquals(
                List.of("cdC OK", "ceB OK", "caC OK", "ceA OK", "ccC OK", "caB Failure"),
                JUnitView.runInPriorityOrder(tests));
        assertEquals(List.of("cdC", "ceB", "caC", "ceA", "ccC", "caB"), Files.readAllLines(order));

        Files.delete(order);
        JUnitView.runInPriorityOrder(tests.findType("flows.OddTest").getCompilationUnit());
        assertEquals(List.of("cdC", "caC", "ccC"), Files.readAllLines(order));
    }

    @Test
    void showsInvocationsAndSkipsWhereTestsSitBesideTheCode() throws Exception {
        IJavaProject project = Projects.java("beside", 5, List.of("src"));
        Projects.write(project, "barbell.conf", "strategy = ri-tcp");
        Projects.write(
                project, "src/flows/Sum.java", "package flows; class Sum { static int of(int a) { return a + 1; } }");
        Projects.write(project, "src/flows/SumTest.java", testClass(5, "SumTest", """
                @RepeatedTest(value = 2, name = "a,b\\\\ {currentRepetition}") void twice() { Sum.of(1); }
                @Disabled @Test void off() {}
                """));

        Workbench.choose(project, "Prioritize Tests");

        assertEquals(
                List.of(
                        "SumTest#twice passes nothing between classes; first to run 1 method",
                        "SumTest#off skipped, so it covers nothing"),
                Workbench.rows("Tests", "Test", "Reason"));
        assertEquals(List.of("twice OK", "twice OK", "off Ignored"), JUnitView.runInPriorityOrder(project));
    }

    @Test
    void theViewHasTheTestsOfEveryJvmOfARun() throws Exception {
        IJavaProject project = Projects.java("twoJvms", 5, List.of("src"));
        Projects.write(
                project, "src/flows/Sum.java", "package flows; class Sum { static int of(int a) { return a + 1; } }");
        Projects.write(project, "src/flows/SumTest.java", testClass(5, "SumTest", test("old", "Sum.of(1)")));
        Workbench.choose(project, "Prioritize Tests");
        // A new test runs with probes, and an unchanged one without them in a second JVM.
        Projects.write(project, "src/flows/NewTest.java", testClass(5, "NewTest", test("fresh", "Sum.of(2)")));

        assertEquals(List.of("fresh OK", "old OK"), JUnitView.runInPriorityOrder(project));
    }

    @Test
    void terminateEndsTheRunAndKeepsTheTestsThatFinished() throws Exception {
        IJavaProject project = Projects.example("flows", "terminated");
        Projects.write(
                project,
                "src/test/java/flows/HangingTest.java",
                testClass(5, "HangingTest", test("hangs", "Thread.sleep(Long.MAX_VALUE)")));
        Projects.write(
                project, "src/test/java/flows/LaterTest.java", testClass(5, "LaterTest", test("later", "Ca.b()")));
        Path order = Projects.path(project, "order.txt");

        Workbench.startCommand(project, "Record Tests");
        Workbench.await(() -> order.toFile().length() > 0 && journalHasSixTests(project));
        for (ILaunch launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
            launch.terminate();
        }
        Workbench.awaitJobs();

        assertEquals(Optional.empty(), Workbench.dismissDialog());
        assertEquals(List.of("hangs"), Files.readAllLines(order));
        assertFalse(ProcessHandle.current()
                .children()
                .anyMatch(child -> child.info().command().orElse("").endsWith("java")));
        Workbench.choose(project, "Prioritize Tests");
        assertEquals(6, Workbench.rows("Tests", "Test").size());
    }

    private static boolean journalHasSixTests(IJavaProject project) {
        try (Stream<String> lines = Files.lines(Projects.path(project, ".barbell/journal"))) {
            // A slow tear-down has a class's tests written again.
            return lines.filter(line -> line.startsWith("test ")).count() >= 6;
        } catch (IOException notYet) {
            return false;
        }
    }
}
