package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;

/**
 * Prints how long each view holds the UI thread when it turns to the recorded Maven project in the folder that
 * {@code BARBELL_PROJECT} names. Each has shown a small project first, which has loaded its classes. Its name keeps it
 * out of the test run.
 */
class ViewsBenchmark {
    private static final List<String> COMMANDS = List.of(
            "Prioritize Tests",
            "Show Coverage",
            "Show Call Paths",
            "Show Risk Network",
            "Find Redundant Tests",
            "Show Diversity",
            "Analyze Reliability");

    @Test
    void opensTheViews() throws Exception {
        IJavaProject small = Projects.example("lending", "small");
        for (String command : COMMANDS) {
            Workbench.choose(small, command);
        }
        IWorkspaceDescription workspace = ResourcesPlugin.getWorkspace().getDescription();
        workspace.setAutoBuilding(false);
        ResourcesPlugin.getWorkspace().setDescription(workspace);
        IJavaProject large = Projects.java(
                Projects.at("large", Path.of(System.getenv("BARBELL_PROJECT"))),
                5,
                List.of("src/main/java", "src/test/java"));
        UiThread.longestHold(() -> {});
        for (String command : COMMANDS) {
            Workbench.startCommand(large, command);
            long start = System.nanoTime();
            UiThread.Hold hold = UiThread.longestHold(() -> {});
            System.out.printf(
                    "%s: settled after %.0f s, with the UI thread held for %d ms at most, or %d ms without GC.%n",
                    command, (System.nanoTime() - start) / 1e9, hold.millis(), hold.ownMillis());
        }
        assertTrue(Workbench.table("Tests").getItemCount() > 1000);
        assertTrue(Workbench.table("Variables").getItemCount() > 0);
    }
}
