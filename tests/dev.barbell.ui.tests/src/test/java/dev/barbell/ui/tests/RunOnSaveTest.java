package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RunOnSaveTest {
    private static final String TOGGLE = "Run Affected Tests on Save";
    private static final String MARKER = "dev.barbell.ui.failure";
    private static final String FINE =
            "package app; class Fine {\nstatic int of(int days) {\nreturn days * %s;\n}\nstatic int paid() { return %s; } }";

    @AfterEach
    void close() throws Exception {
        InstanceScope.INSTANCE.getNode("dev.barbell.ui").remove("runOnSave");
        Workbench.closeAll();
    }

    private static Set<String> marked(IJavaProject project) throws CoreException {
        return Stream.of(project.getProject().findMarkers(MARKER, false, IResource.DEPTH_INFINITE))
                .map(marker -> marker.getResource().getName() + ":" + marker.getAttribute(IMarker.LINE_NUMBER, 0))
                .collect(Collectors.toSet());
    }

    @Test
    void aSaveMarksTheFailureAndItsEditAndTheViewProvesIt() throws Exception {
        IJavaProject project = Projects.java("onSave", 5, List.of("src", "test"));
        Projects.write(project, "src/app/Fine.java", FINE.formatted("2", "0"));
        Projects.write(project, "test/app/FineTest.java", """
                package app;
                import org.junit.jupiter.api.*;
                class FineTest {
                    @Test void exact() { Fine.paid(); Assertions.assertEquals(4, Fine.of(2)); }
                    @Test void paid() { Assertions.assertEquals(0, Fine.paid()); }
                }
                """);
        Workbench.choose(project, "Prioritize Tests");
        Projects.write(project, "src/app/Fine.java", FINE.formatted("4", "0"));
        Workbench.awaitJobs();
        assertEquals(Set.of(), marked(project));
        Workbench.choose(project, TOGGLE);
        IWorkbenchPart active = Workbench.page().getActivePart();
        int launches = DebugPlugin.getDefault().getLaunchManager().getLaunches().length;

        Projects.write(project, "src/app/Fine.java", FINE.formatted("3", "1 - 1"));

        Workbench.awaitLabel("1 test failed");
        assertEquals(Set.of("FineTest.java:4", "Fine.java:3"), marked(project));
        assertEquals(active, Workbench.page().getActivePart());
        assertEquals(launches, DebugPlugin.getDefault().getLaunchManager().getLaunches().length);

        Workbench.choose(project, "Show Why Tests Fail");
        assertEquals(
                List.of("FineTest#exact edit? Fine.of, line 3"),
                Workbench.rows("Failures", "Test", "Cause", "Suspect"));
        Workbench.press("&Find the Cause");
        Workbench.await(() -> Workbench.find(Text.class)
                .anyMatch(text -> text.getText().startsWith("Passes again without your edit to Fine.of, line 3.")));

        Projects.write(project, "src/app/Fine.java", FINE.formatted("", "0"));
        Workbench.awaitLabel("no verdict");
        assertEquals(Optional.empty(), Workbench.dismissDialog());

        Projects.write(project, "src/app/Fine.java", FINE.formatted("2", "0"));
        Workbench.awaitLabel("All tests pass");
        assertEquals(Set.of(), marked(project));
    }

    @Test
    void theVerdictFollowsTestDataAndOpenProjectsAndNoOtherProject() throws Exception {
        IJavaProject lib = Projects.java("required", 5, List.of("src"));
        IJavaProject project = Projects.java("followed", 5, List.of("src", "test"), lib);
        Projects.write(
                lib,
                "src/lib/Moods.java",
                "package lib; public class Moods { public static String best() { return \"fine\"; } }");
        Projects.write(project, "data/mood.txt", "fine");
        Workbench.choose(project, TOGGLE);
        Projects.write(project, "test/app/MoodTest.java", """
                package app; import java.nio.file.*; import org.junit.jupiter.api.*;
                class MoodTest { @Test void isFine() throws Exception {
                    Assertions.assertEquals(lib.Moods.best(), Files.readString(Path.of("data/mood.txt"))); } }
                """);
        Workbench.awaitLabel("All tests pass");

        Projects.write(project, "data/mood.txt", "bad");
        Workbench.awaitLabel("no verdict");
        IProject plain = Projects.plain("noJava");
        plain.getFile("pom.xml")
                .create(new ByteArrayInputStream("<project/>".getBytes(StandardCharsets.UTF_8)), true, null);
        Projects.write(project, "data/mood.txt", "fine");
        Projects.write(project, "src/app/Fine.java", FINE.formatted("2", "0"));
        Workbench.awaitLabel("All tests pass");
        assertFalse(Files.exists(plain.getLocation().toPath().resolve(".barbell")));

        lib.getProject().close(null);
        Workbench.awaitLabel("no verdict");
        lib.getProject().open(null);
        Workbench.awaitLabel("All tests pass");
        lib.getProject().delete(true, true, null);
        Workbench.awaitLabel("no verdict");
        project.getProject().close(null);
        Workbench.awaitLabel("Tests run on save");
    }

    @Test
    void aResourceThatTheBuildPathExcludesStartsARun() throws Exception {
        IJavaProject project = Projects.java("resourceSaved", 5, List.of("src", "test"));
        Projects.write(project, "src/app/Fine.java", FINE.formatted("2", "0"));
        Projects.write(project, "resources/mood.txt", "fine");
        Projects.write(project, "test/app/MoodTest.java", """
                package app;
                import java.nio.file.*;
                import org.junit.jupiter.api.*;
                class MoodTest {
                    @Test void isFine() throws Exception {
                        Assertions.assertEquals("fine", Files.readString(Path.of("resources/mood.txt")));
                    }
                }
                """);
        IClasspathEntry asMavenHasIt = JavaCore.newSourceEntry(
                project.getPath().append("resources"), new IPath[] {IPath.fromPortableString("**")});
        project.setRawClasspath(
                Stream.concat(Stream.of(project.getRawClasspath()), Stream.of(asMavenHasIt))
                        .toArray(IClasspathEntry[]::new),
                null);
        Workbench.choose(project, "Prioritize Tests");
        Workbench.choose(project, TOGGLE);

        Projects.write(project, "resources/mood.txt", "bad");

        Workbench.awaitLabel("1 test failed");
    }
}
