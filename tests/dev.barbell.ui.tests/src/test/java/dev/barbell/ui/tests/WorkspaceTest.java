package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Projects that depend on each other, and the modules of one build. */
class WorkspaceTest {
    private static final String RATES =
            "package lib; public class Rates { public static int of(int n) { return n * 2; } }";

    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    private static String test(String name, String assertion) {
        return "package app; class %sTest { @org.junit.jupiter.api.Test void %s() { org.junit.jupiter.api.Assertions.assertTrue(%s); } }"
                .formatted(name, name.toLowerCase(Locale.ROOT), assertion);
    }

    private static List<String> runAffected(Object element) throws Exception {
        return JUnitView.hear(() -> Workbench.choose(element, "Run Affected Tests"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEditRunsTheTestsOfTheProjectsThatDependOnIt(boolean libraryHasTests) throws Exception {
        IJavaProject lib = Projects.java("lib" + libraryHasTests, 5, List.of("src", "test"));
        IJavaProject app = Projects.java("app" + libraryHasTests, 5, List.of("src", "test"), lib);
        Projects.write(lib, "src/lib/Rates.java", RATES);
        Projects.write(app, "test/app/PriceTest.java", test("Price", "lib.Rates.of(2) == 4"));
        Projects.write(app, "test/app/OtherTest.java", test("Other", "true"));
        if (libraryHasTests) {
            Projects.write(lib, "test/app/OwnTest.java", test("Own", "true"));
            Workbench.choose(lib, "Record Tests");
        }
        Workbench.choose(app, "Record Tests");

        Projects.write(lib, "src/lib/Rates.java", RATES.replace("* 2", "* 3"));

        assertEquals(List.of("price Failure"), runAffected(lib));
    }

    /** The build paths are those that m2e makes, with its folders of resources and its optional ones. */
    private static IJavaProject module(Path top, String name, IJavaProject... required) throws Exception {
        Path folder = Files.createDirectories(top.resolve(name + "-folder"));
        Files.writeString(folder.resolve("pom.xml"), "<project><artifactId>" + name + "</artifactId></project>");
        IJavaProject project = Projects.java(
                Projects.at("imported-" + name, folder),
                5,
                List.of("src/main/java", "src/test/java", "src/test/resources"),
                required);
        IClasspathEntry[] entries = project.getRawClasspath();
        for (int i = 0; i < 3; i++) {
            entries[i] = JavaCore.newSourceEntry(
                    entries[i].getPath(),
                    new IPath[0],
                    i == 2 ? new IPath[] {IPath.fromOSString("**")} : new IPath[0],
                    project.getPath().append(i == 0 ? "target/classes" : "target/test-classes"),
                    new IClasspathAttribute[] {
                        JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, Boolean.toString(i > 0)),
                        JavaCore.newClasspathAttribute(IClasspathAttribute.OPTIONAL, "true")
                    });
        }
        project.setRawClasspath(entries, project.getPath().append("target/classes"), null);
        return project;
    }

    @Test
    void theModulesOfABuildShareOneRecordingAtItsTop(@TempDir Path top) throws Exception {
        Files.writeString(
                top.resolve("pom.xml"),
                "<project><artifactId>shop</artifactId><modules><module>rates-folder</module><module>till-folder</module></modules></project>");
        IProject parent = Projects.at("shop", top);
        IJavaProject rates = module(top, "rates");
        IJavaProject till = module(top, "till", rates);
        Projects.write(rates, "src/main/java/lib/Rates.java", RATES);
        Projects.write(rates, "src/test/java/app/ZeroTest.java", test("Zero", "lib.Rates.of(0) == 0"));
        Projects.write(
                till,
                "src/test/java/app/PriceTest.java",
                test("Price", "lib.Rates.of(2) == 4 && new java.io.File(\"src/test/resources/Sample.java\").exists()"));
        Projects.write(till, "src/test/resources/Sample.java", "no Java at all");

        Workbench.choose(parent, "Prioritize Tests");

        assertEquals(
                Set.of("rates PASSED", "till PASSED"),
                new ProjectSession(top.toRealPath())
                        .storedAnalysis(Progress.SILENT).orElseThrow().recording().tests().stream()
                                .map(test -> test.test().suite() + " "
                                        + test.result().outcome())
                                .collect(Collectors.toSet()));
        assertFalse(Files.exists(Projects.path(till, ".barbell")));
        Workbench.page().showView("org.eclipse.jdt.junit.ResultView");
        Workbench.await(() -> Workbench.find(Tree.class)
                        .flatMap(tree -> Arrays.stream(tree.getItems()))
                        .filter(item -> item.getText().matches("(ZeroTest#zero|PriceTest#price).*"))
                        .count()
                == 2);
        Workbench.click(
                Workbench.table("Tests"),
                Workbench.rows("Tests", "Test").indexOf("PriceTest#price"),
                SWT.DefaultSelection);
        Workbench.awaitJobs();
        assertEquals("PriceTest.java", Workbench.page().getActiveEditor().getTitle());

        Projects.write(rates, "src/main/java/lib/Rates.java", RATES.replace("* 2", "* 3"));
        assertEquals(Set.of("zero OK", "price Failure"), Set.copyOf(runAffected(rates)));

        till.getProject().close(null);
        Workbench.choose(rates, "Run Affected Tests");
        assertTrue(Workbench.dismissDialog().orElseThrow().contains("till-folder/src"));
        Workbench.choose(rates, "Find Redundant Tests");
        Workbench.press("&Run Without Redundant Tests");
        Workbench.awaitJobs();
        assertTrue(Workbench.dismissDialog().orElseThrow().contains("till-folder/src"));
        Workbench.choose(rates, "Record Tests");
        assertTrue(Workbench.dismissDialog()
                .orElseThrow()
                .startsWith("A new recording would lose the tests of till-folder"));
        for (IProject project : List.of(till.getProject(), rates.getProject(), parent)) {
            project.delete(false, true, null);
        }
    }

    @Test
    void theViewsFollowTheSelectionAndAnEmptyOneRecords() throws Exception {
        IJavaProject first = Projects.example("flows", "first");
        IJavaProject second = Projects.example("sorting", "second");
        Workbench.choose(first, "Prioritize Tests");
        Workbench.awaitLabel("first: 6 test methods");

        Workbench.select(second);
        Workbench.awaitLabel("second: This view lists the tests");
        Workbench.page().showView(Workbench.RANKING_VIEW);
        Workbench.press("&Record Tests");
        Workbench.awaitLabel("second: 4 test methods");

        Workbench.page().showView("dev.barbell.ui.diversity");
        Workbench.awaitLabel("second: methods that");
        JavaUI.openInEditor(first.findType("flows.Ca"));
        Workbench.awaitLabel("first: no method has");
        assertTrue(Workbench.rows("Hot spots", "Method").stream().noneMatch(row -> row.contains("Bubble")));
    }
}
