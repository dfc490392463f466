package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;

class BadProjectTest {
    @Test
    void aProjectThatIsNotJavaGetsADialog() throws Exception {
        Workbench.choose(Projects.plain("notes"), "Prioritize Tests");

        assertEquals(
                "notes is not an open Java project. Open it, or choose the project that holds the tests.",
                Workbench.dismissDialog().orElseThrow());
    }

    @Test
    void aCompileErrorOrNoTestsGetsADialogAndEarlierDataStays() throws Exception {
        IJavaProject project = Projects.example("flows", "spoiled");
        Workbench.choose(project, "Record Tests");
        Path recording = Projects.path(project, ".barbell/recording.gz");
        byte[] before = Files.readAllBytes(recording);

        Projects.write(project, "src/test/java/flows/FlowsTest.java", "package flows;\nclass FlowsTest { int x = ; }");
        Workbench.choose(project, "Record Tests");
        String message = Workbench.dismissDialog().orElseThrow();
        assertTrue(
                message.startsWith("The project does not compile: spoiled/src/test/java/flows/FlowsTest.java:2: "),
                message);

        Projects.write(project, "src/test/java/flows/FlowsTest.java", "package flows; class FlowsTest {}");
        Workbench.choose(project, "Record Tests");
        message = Workbench.dismissDialog().orElseThrow();
        assertTrue(message.startsWith("No JUnit tests found in src/test/java."), message);

        assertArrayEquals(before, Files.readAllBytes(recording));
    }
}
