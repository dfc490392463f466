package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.ui.startup.ProjectImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.JUnitCore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    @Test
    void anImportedModuleRunsWithItsBuildsArgumentsAndExcludes(@TempDir Path folder) throws Exception {
        Path main = Files.createDirectories(folder.resolve("src/main/java"));
        Path test = Files.createDirectories(folder.resolve("src/test/java"));
        Files.writeString(
                main.resolve("Mode.java"),
                "class Mode { static String get() { return System.getProperty(\"mode\"); } }");
        Files.writeString(test.resolve("ModeTest.java"), """
                public class ModeTest {
                    @org.junit.Test public void isSet() { org.junit.Assert.assertEquals("two ${words}", Mode.get()); }
                    @org.junit.Test public void leftOut() {}
                }
                """);
        List<String> junit = new ArrayList<>();
        for (IClasspathEntry jar : JavaCore.getClasspathContainer(
                        JUnitCore.JUNIT4_CONTAINER_PATH, Projects.java("lender", 4, List.of()))
                .getClasspathEntries()) {
            junit.add(jar.getPath().toOSString());
        }
        TestLaunchSettings launch = new TestLaunchSettings(
                List.of("-Dmode=two ${words}"),
                Map.of(),
                new TestFilter(List.of(), List.of("ModeTest#leftOut"), TestFilter.Choice.ALL));

        Files.writeString(folder.resolve("pom.xml"), "<project/>");
        IProject project = new ProjectImporter(new WorkspaceImport.Entry(
                        "imported",
                        folder.toString(),
                        "UTF-8",
                        "1.8",
                        false,
                        List.of(main.toString()),
                        List.of(test.toString()),
                        List.of(),
                        List.of(),
                        junit,
                        WorkspaceImport.Processors.NONE,
                        launch))
                .importProject();
        Workbench.choose(JavaCore.create(project), "Prioritize Tests");

        assertEquals(List.of("isSet OK"), JUnitView.runInPriorityOrder(JavaCore.create(project)));

        Files.writeString(folder.resolve("pom.xml"), "<project><properties/></project>");
        Workbench.choose(JavaCore.create(project), "Run Affected Tests");
        assertTrue(Workbench.dismissDialog().orElseThrow().startsWith("pom.xml has changed since the import"));
        project.delete(false, true, null);
    }
}
