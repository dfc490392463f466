package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

/**
 * Prints how long coverage holds the UI thread in an editor of 5,000 lines, in the recorded million-line project that
 * {@code BARBELL_PROJECT} names. Its name keeps it out of the test run.
 */
class EditorBenchmark {
    @Test
    void opensTheLongestClass() throws Exception {
        IWorkspaceDescription workspace = ResourcesPlugin.getWorkspace().getDescription();
        workspace.setAutoBuilding(false);
        ResourcesPlugin.getWorkspace().setDescription(workspace);
        IJavaProject large = Projects.java(
                Projects.at("large", Path.of(System.getenv("BARBELL_PROJECT"))),
                5,
                List.of("src/main/java", "src/test/java"));
        Workbench.page();
        // The first opening of each kind loads classes. Those without coverage show what Eclipse takes by itself.
        for (boolean withCoverage : List.of(false, false, true, true)) {
            InstanceScope.INSTANCE.getNode("dev.barbell.ui").putBoolean("showCoverage", withCoverage);
            long start = System.nanoTime();
            ITextEditor editor = (ITextEditor) JavaUI.openInEditor(large.findType("p200.C10000"));
            long opening = (System.nanoTime() - start) / 1_000_000;
            UiThread.Hold hold = UiThread.longestHold(() -> {});
            List<Object> marks = new ArrayList<>();
            editor.getDocumentProvider()
                    .getAnnotationModel(editor.getEditorInput())
                    .getAnnotationIterator()
                    .forEachRemaining(marks::add);
            System.out.printf(
                    "Editor with %d annotations: opened in %d ms, and then held for %d ms at most, or %d ms without GC.%n",
                    marks.size(), opening, hold.millis(), hold.ownMillis());
            assertEquals(withCoverage, marks.size() > 2000);
            editor.getSite().getPage().closeEditor(editor, false);
        }
    }
}
