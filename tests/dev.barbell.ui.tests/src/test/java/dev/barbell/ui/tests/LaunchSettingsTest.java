package dev.barbell.ui.tests;

import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run takes from the user's launches, and what it gives the JUnit view. */
class LaunchSettingsTest {
    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    private static IJavaProject withTests(String name, int junit, String methods) throws Exception {
        IJavaProject project = Projects.java(name, junit, List.of("src", "test"));
        Projects.write(
                project,
                "src/app/Mode.java",
                "package app; class Mode { static String get() { return System.getProperty(\"mode\"); } }");
        Projects.write(
                project,
                "test/app/ModeTest.java",
                "package app; import %s.*; import static %s.*; public class ModeTest { %s }"
                        .formatted(
                                junit == 5 ? "org.junit.jupiter.api" : "org.junit",
                                junit == 5 ? "org.junit.jupiter.api.Assertions" : "org.junit.Assert",
                                methods));
        return project;
    }

    private static ILaunchConfigurationWorkingCopy newLaunch(String type, String name, IJavaProject project)
            throws Exception {
        ILaunchConfigurationWorkingCopy launch = DebugPlugin.getDefault()
                .getLaunchManager()
                .getLaunchConfigurationType(type)
                .newInstance(null, name);
        launch.setAttribute(ATTR_PROJECT_NAME, project.getElementName());
        return launch;
    }

    @Test
    void theTestsGetTheArgumentsAndVariablesOfTheWidestJUnitLaunch() throws Exception {
        IJavaProject project = withTests(
                "habits",
                5,
                "@Test void isSet() { assertEquals(\"wide\", Mode.get()); assertEquals(\"here\", System.getenv(\"PLACE\")); }");
        ILaunchConfigurationWorkingCopy narrow =
                newLaunch("org.eclipse.jdt.junit.launchconfig", "A single class", project);
        narrow.setAttribute(ATTR_MAIN_TYPE_NAME, "app.OtherTest");
        narrow.setAttribute(ATTR_VM_ARGUMENTS, "-Dmode=narrow");
        narrow.doSave();
        ILaunchConfigurationWorkingCopy wide =
                newLaunch("org.eclipse.jdt.junit.launchconfig", "Whole project", project);
        wide.setAttribute(ATTR_VM_ARGUMENTS, "-ea -Dmode=wide");
        wide.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of("PLACE", "here"));
        wide.doSave();

        assertEquals(List.of("isSet OK"), JUnitView.runInPriorityOrder(project));

        wide.setAttribute(ATTR_VM_ARGUMENTS, "-Dmode=edited");
        wide.doSave();
        assertEquals(List.of("isSet Failure"), JUnitView.hear(() -> Workbench.choose(project, "Run Affected Tests")));
    }

    @Test
    void eclipsesOwnRunnerIsNotOnTheTestsClassPath() throws Exception {
        IJavaProject project = withTests(
                "bare",
                5,
                "@Test void lacksIt() { assertNull(getClass().getResource(\"/org/eclipse/jdt/internal/junit/runner/RemoteTestRunner.class\")); }");

        assertEquals(List.of("lacksIt OK"), JUnitView.runInPriorityOrder(project));
    }

    @Test
    void aLaunchCanStopAtTheFirstFailure() throws Exception {
        IJavaProject project = withTests("stopping", 5, "@Test void a() { fail(); } @Test void b() { fail(); }");
        Workbench.choose(project, "Record Tests");
        ILaunchConfiguration own = Arrays.stream(
                        DebugPlugin.getDefault().getLaunchManager().getLaunchConfigurations())
                .filter(each -> each.getName().equals("stopping (Barbell)"))
                .findFirst()
                .orElseThrow();
        ILaunchConfigurationWorkingCopy edited = own.getWorkingCopy();
        edited.setAttribute("dev.barbell.failFast", true);
        edited.doSave();

        assertEquals(1, JUnitView.runInPriorityOrder(project).size());
    }

    @Test
    void aBudgetThatLeavesOutAFailingTestSaysSo() throws Exception {
        IJavaProject project = withTests(
                "thrifty",
                5,
                "@Test void quick() { Mode.get(); } @Test void slow() throws Exception { Thread.sleep(4000); fail(); }");
        Projects.write(project, "barbell.conf", "strategy = quickest");
        ILaunchConfigurationWorkingCopy own = newLaunch("dev.barbell.ui.launch", "Thrifty", project);
        own.setAttribute("dev.barbell.budgetSeconds", 1);
        own.doSave();
        Workbench.choose(project, "Record Tests");

        assertEquals(
                ITestElement.ProgressState.STOPPED,
                JUnitView.endOf(() -> Workbench.choose(project, "Run Tests in Priority Order")));
        assertTrue(Workbench.dismissDialog()
                .orElseThrow()
                .startsWith("ModeTest#slow failed last time, and did not fit the budget."));

        Workbench.choose(project.findType("app.ModeTest"), "Run Tests in Priority Order");
        assertTrue(Workbench.dismissDialog().orElseThrow().startsWith("ModeTest#slow failed last time"));
    }

    @Test
    void aBudgetThatEndsBeforeADependentsFailingTestSaysSo() throws Exception {
        IJavaProject lib = withTests("spent", 5, "@Test void slow() throws Exception { Thread.sleep(1200); }");
        IJavaProject app = Projects.java("unreached", 5, List.of("src", "test"), lib);
        Projects.write(
                app,
                "test/shop/TillTest.java",
                "package shop; class TillTest { @org.junit.jupiter.api.Test void broken() { throw new Error(); } }");
        Workbench.choose(app, "Record Tests");
        ILaunchConfigurationWorkingCopy own = newLaunch("dev.barbell.ui.launch", "Spent", lib);
        own.setAttribute("dev.barbell.budgetSeconds", 1);
        own.doSave();

        Workbench.choose(lib, "Run Affected Tests");

        assertTrue(Workbench.dismissDialog().orElseThrow().startsWith("TillTest#broken failed last time"));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void aFailureCanBeComparedInTheJUnitView(int junit) throws Exception {
        IJavaProject project = withTests(
                "compared" + junit,
                junit,
                "@Test public void differs() { assertEquals(\"one\\n%TESTE two\", \"three\\n\"); }");

        ITestElement.FailureTrace failure = JUnitView.elementsOf(() -> Workbench.choose(project, "Record Tests"))
                .get(0)
                .getFailureTrace();

        assertEquals("one\n%TESTE two", failure.getExpected());
        assertEquals("three\n", failure.getActual());
    }

    @Test
    void aTestKeepsItsDisplayNameAndARowRunsAndDebugsIt() throws Exception {
        IJavaProject project = withTests(
                "named",
                5,
                "@Test @DisplayName(\"has no mode, at first\") void unset(TestInfo info) { Mode.get(); } @Test void plain() {}");

        JUnitView.elementsOf(() -> Workbench.choose(project, "Record Tests"));
        Workbench.page().showView("org.eclipse.jdt.junit.ResultView");
        Workbench.await(() -> Workbench.find(Tree.class)
                .flatMap(tree -> Arrays.stream(tree.getItems()))
                .anyMatch(item -> item.getText().startsWith("ModeTest > has no mode, at first")));

        Table tests = Workbench.table("Tests");
        Workbench.click(tests, Workbench.rows("Tests", "Test").indexOf("ModeTest#unset"), SWT.Selection);
        assertEquals(List.of("unset OK"), JUnitView.hear(() -> Workbench.chooseInMenu(tests.getMenu(), "Run")));
        Workbench.click(tests, Workbench.rows("Tests", "Test").indexOf("ModeTest#unset"), SWT.Selection);
        assertEquals(List.of("unset OK"), JUnitView.hear(() -> Workbench.chooseInMenu(tests.getMenu(), "Debug")));
        assertTrue(Arrays.stream(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                .anyMatch(launch -> launch.getDebugTarget() != null));
    }
}
