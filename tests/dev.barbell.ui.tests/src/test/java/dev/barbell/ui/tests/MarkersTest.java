package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkersTest {
    private static final String VERDICT = "dev.barbell.ui.verdict";
    private static final String UNTESTED = "dev.barbell.ui.untested";
    private static final String TESTS = "src/test/java/paths/StepsTest.java";
    private static final String MAIN = "src/main/java/paths/Steps.java";

    private IJavaProject project;

    @BeforeEach
    void findRedundantTests() throws Exception {
        project = Projects.example("paths", "marked");
        edit(
                TESTS,
                "    @Test\n    void from22",
                "    @Test\n    void from19() {\n        assertEquals(23, Steps.run(18));\n    }\n\n    @Test\n    void from22");
        Workbench.choose(project, "Find Redundant Tests");
    }

    @AfterEach
    void deleteProject() throws Exception {
        Workbench.closeAll();
        project.getProject().delete(true, true, null);
    }

    private void edit(String file, String from, String to) throws Exception {
        Projects.write(
                project, file, Files.readString(Projects.path(project, file)).replace(from, to));
        Workbench.awaitJobs();
    }

    private List<IMarker> markers(String type) throws CoreException {
        return List.of(project.getProject().findMarkers(type, false, IResource.DEPTH_INFINITE));
    }

    private List<String> marked() throws CoreException {
        return markers(VERDICT).stream()
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, "").split(" ")[1])
                .sorted()
                .toList();
    }

    private IMarker markerOn(String test) throws CoreException {
        return markers(VERDICT).stream()
                .filter(marker -> marker.getAttribute(IMarker.MESSAGE, "").contains(": " + test))
                .findFirst()
                .orElseThrow();
    }

    private void fix(String test, String label) throws CoreException {
        IMarker marker = markerOn(test);
        Arrays.stream(IDE.getMarkerHelpRegistry().getResolutions(marker))
                .filter(fix -> fix.getLabel().startsWith(label))
                .findFirst()
                .orElseThrow()
                .run(marker);
        Workbench.awaitJobs();
    }

    @Test
    void marksRedundantTestsAndWarnsOnlyOfACopy() throws Exception {
        assertEquals(List.of("from05", "from08", "from11", "from13", "from15", "from19", "from22"), marked());
        assertEquals(
                "Redundant: from05 adds no coverage beyond StepsTest#from01; mutation has not confirmed it. They differ in inputs 5 (kept: 1)",
                markerOn("from05").getAttribute(IMarker.MESSAGE));
        assertEquals(IMarker.SEVERITY_INFO, markerOn("from05").getAttribute(IMarker.SEVERITY));
        assertEquals(IMarker.SEVERITY_WARNING, markerOn("from19").getAttribute(IMarker.SEVERITY));
        assertEquals(
                "safe to remove StepsTest#from19",
                Workbench.rows("Verdicts", "Verdict", "Test").get(0));
        assertEquals(
                "fewer calls StepsTest#from04",
                Workbench.rows("Verdicts", "Verdict", "Test").get(7));
        Workbench.awaitLabel("Removing 7 redundant tests would save");
    }

    @Test
    void marksOnlyNewBranchesAndStartsATestFromTheNearest() throws Exception {
        assertEquals(
                Set.of(
                        "A test is needed here: in none n == 1 is false. The nearest test is StepsTest#from01, which turns off where this path needs: n == 1 is false (line 24)."),
                Projects.messages(project, UNTESTED));
        IMarker marker = markers(UNTESTED).get(0);

        IDE.getMarkerHelpRegistry().getResolutions(marker)[0].run(marker);
        Workbench.page().saveAllEditors(false);
        Workbench.awaitJobs();

        String source = Files.readString(Projects.path(project, TESTS));
        assertTrue(source.contains("""
      }

      // TODO Change this copy so that, in Steps.f1:
      //   n == 1 is false (line 24)
      @Test
      void from01OnANewPath() {
          assertEquals(20, Steps.run(1));
      }
      """.indent(4).replace("    \n", "\n")), source);
    }

    @Test
    void aPreferenceMarksNewCombinationsToo() throws Exception {
        IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode("dev.barbell.ui");
        preferences.putBoolean("markCombinations", true);
        try {
            Workbench.choose(project, "Find Redundant Tests");
            assertEquals(2, markers(UNTESTED).size());
        } finally {
            preferences.remove("markCombinations");
        }
    }

    @Test
    void aPreferenceTurnsAGradeOn() throws Exception {
        IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode("dev.barbell.ui");
        preferences.putInt("severity.contained", IMarker.SEVERITY_WARNING);
        try {
            Workbench.choose(project, "Find Redundant Tests");

            assertEquals(IMarker.SEVERITY_WARNING, markerOn("from04").getAttribute(IMarker.SEVERITY));
        } finally {
            preferences.remove("severity.contained");
        }
    }

    @Test
    void opensTheKeptTestAndComparesThePaths() throws Exception {
        fix("from05", "Open the kept test");
        assertEquals(
                "from01",
                ((ITextSelection) Workbench.page()
                                .getActiveEditor()
                                .getSite()
                                .getSelectionProvider()
                                .getSelection())
                        .getText());

        fix("from13", "Compare the two tests");
        Workbench.await(() -> Workbench.find(StyledText.class)
                .anyMatch(text -> text.getText().matches("(?s).*Steps.run\\(13\\).*:\nSteps.run\nSteps.f4\n")));
        assertTrue(
                Workbench.find(StyledText.class)
                        .anyMatch(
                                text -> text.getText()
                                        .matches(
                                                "(?s).*Steps.run\\(4\\).*:\nSteps.run\nSteps.f2\nSteps.f2\nSteps.f3\nSteps.f4\nSteps.f4\n")));
    }

    @Test
    void disablesATestAndLeavesTheOtherMarkers() throws Exception {
        fix("from08", "Disable this test");
        Workbench.page().saveAllEditors(false);
        Workbench.awaitJobs();

        String source = Files.readString(Projects.path(project, TESTS));
        assertTrue(
                source.contains(
                        "    @Disabled(\"Adds no coverage beyond StepsTest#from04\")\n    @Test\n    void from08"),
                source);
        assertTrue(source.contains("import org.junit.jupiter.api.Disabled;"));
        assertEquals(List.of("from05", "from11", "from13", "from15", "from19", "from22"), marked());
    }

    @Test
    void keepsATestInTheSettingsFile() throws Exception {
        fix("from11", "Keep this test");
        Workbench.choose(project, "Find Redundant Tests");

        assertEquals("keep = paths.StepsTest#from11\n", Files.readString(Projects.path(project, "barbell.conf")));
        assertEquals(List.of("from05", "from08", "from13", "from15", "from19", "from22"), marked());
    }

    @Test
    void markersLeaveWithTheCodeThatTheyJudged() throws Exception {
        edit(TESTS, "Steps.run(4)", "Steps.run(2 + 2)");
        assertEquals(List.of("from05", "from19"), marked());

        edit(MAIN, "n + 6", "6 + n");
        assertEquals(List.of(), marked());
        assertEquals(List.of(), markers(UNTESTED));
    }

    @Test
    void aProjectAroundThisOneGetsNoMarker(@TempDir Path folder) throws Exception {
        IProject outer = Projects.at("outer", folder);
        IJavaProject inner = Projects.example("paths", Projects.at("inner", folder.resolve("inner")));
        outer.refreshLocal(IResource.DEPTH_INFINITE, null);
        try {
            Workbench.choose(inner, "Find Redundant Tests");

            assertTrue(outer.getFile("inner/" + TESTS).exists());
            assertEquals(0, outer.findMarkers(VERDICT, false, IResource.DEPTH_INFINITE).length);
            assertEquals(6, inner.getProject().findMarkers(VERDICT, false, IResource.DEPTH_INFINITE).length);
        } finally {
            inner.getProject().delete(false, true, null);
            outer.delete(false, true, null);
        }
    }
}
