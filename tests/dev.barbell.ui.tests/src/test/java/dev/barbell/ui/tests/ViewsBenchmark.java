package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.texteditor.ITextEditor;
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
        ICompilationUnit longest = large.findType("p200.C10000").getCompilationUnit();
        // The first opening loads the editor's classes, and shows what Eclipse takes by itself.
        for (boolean withCoverage : List.of(false, false, true)) {
            InstanceScope.INSTANCE.getNode("dev.barbell.ui").putBoolean("showCoverage", withCoverage);
            long start = System.nanoTime();
            ITextEditor editor = (ITextEditor) JavaUI.openInEditor(longest);
            long opening = (System.nanoTime() - start) / 1_000_000;
            UiThread.Hold hold = UiThread.longestHold(() -> {});
            int marks = sizeOf(editor.getDocumentProvider()
                    .getAnnotationModel(editor.getEditorInput())
                    .getAnnotationIterator());
            System.out.printf(
                    "Editor with %d annotations: opened in %d ms, and then held for %d ms at most, or %d ms without GC.%n",
                    marks, opening, hold.millis(), hold.ownMillis());
            assertEquals(withCoverage, marks > 2000);
            editor.getSite().getPage().closeEditor(editor, false);
        }
        assertTrue(Workbench.table("Tests").getItemCount() > 1000);
        assertTrue(Workbench.table("Variables").getItemCount() > 0);
    }

    private static int sizeOf(Iterator<?> elements) {
        List<Object> all = new ArrayList<>();
        elements.forEachRemaining(all::add);
        return all.size();
    }
}
