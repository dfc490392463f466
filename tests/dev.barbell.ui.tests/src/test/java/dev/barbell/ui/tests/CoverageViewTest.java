package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControl;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CoverageViewTest {
    private static final String FINE = """
            package app; class Fine {
            static int of(int days) {
            if (days < 0) {
            throw new IllegalArgumentException(); }
            return days * 2; }
            static int paid() {
            return 0; } }
            """;

    private ITextEditor editor;

    @AfterEach
    void close() throws Exception {
        Workbench.press("Show in &editors");
        assertEquals(List.of(), marks());
        Workbench.closeAll();
    }

    private void open(String name) throws Exception {
        IJavaProject project = Projects.java(name, 5, List.of("src", "test"));
        Projects.write(project, "src/app/Fine.java", FINE);
        Projects.write(project, "test/app/FineTest.java", """
                package app; import org.junit.jupiter.api.*; class FineTest {
                @Test void two() { Assertions.assertEquals(4, Fine.of(2)); }
                @Test void wrong() { Assertions.assertEquals(0, Fine.of(3)); }
                @Test void paid() { Assertions.assertEquals(0, Fine.paid()); } }
                """);
        Workbench.choose(project, "Show Coverage");
        editor = (ITextEditor) JavaUI.openInEditor(project.findType("app.Fine"));
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 covered");
    }

    private IDocument document() {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }

    private List<String> marks() {
        IAnnotationModel model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
        List<String> marks = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(each -> {
            if (each.getType().matches("dev\\.barbell\\.ui\\..*[cC]over.*")) {
                int line = document()
                        .get()
                        .substring(0, model.getPosition(each).getOffset())
                        .split("\n", -1)
                        .length;
                marks.add(line + " " + each.getType().replace("dev.barbell.ui.", ""));
            }
        });
        return marks.stream().sorted().toList();
    }

    private void awaitMarks(String... expected) {
        Workbench.await(() -> marks().equals(List.of(expected)));
    }

    @Test
    void theViewLeadsWithWhatIsMissedAndTheEditorFollowsTypingAndRuns() throws Exception {
        open("covered");
        assertTrue(Files.readString(Platform.getLocation()
                        .toPath()
                        .resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings/dev.barbell.ui.prefs"))
                .contains("showCoverage=true"));
        Workbench.awaitLabel("Tests cover 3 of 4 lines (75%) and 1 of 2 branches (50%).");
        TreeItem file = Workbench.find(Tree.class)
                .filter(tree -> tree.getColumnCount() > 1 && tree.isVisible())
                .findFirst()
                .orElseThrow()
                .getItem(0)
                .getItem(0);
        assertEquals(
                List.of("Fine.of(int) 66.6%", "Fine.paid() 100%"),
                Stream.of(file.getItems())
                        .map(row -> row.getText(0) + " " + row.getText(1))
                        .toList());
        Workbench.chooseFromButton("All code", "Uncommitted changes");
        Workbench.chooseFromButton("Uncommitted", "All code");

        document().replace(FINE.indexOf("return 0"), 0, "int none = 0;\n");
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 unknownCoverage", "8 covered");
        editor.doSave(null);
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 unknownCoverage", "8 unknownCoverage");
        Workbench.choose(JavaUI.getEditorInputTypeRoot(editor.getEditorInput()).getJavaProject(), "Run Affected Tests");
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 covered", "8 covered");
    }

    @Test
    void aRunOfOneClassLeavesTheCoverageOfTheOthers() throws Exception {
        open("scoped");
        IJavaProject project =
                JavaUI.getEditorInputTypeRoot(editor.getEditorInput()).getJavaProject();
        Projects.write(
                project,
                "test/app/EarlyTest.java",
                "package app; class EarlyTest { @org.junit.jupiter.api.Test void early() { try { Fine.of(-1); } catch (IllegalArgumentException e) { } } }");

        Workbench.choose(project.findType("app.EarlyTest"), "Run Tests in Priority Order");

        awaitMarks("3 covered", "4 covered", "5 covered", "7 covered");
    }

    @Test
    void theHoverListsALinesTestsAndNarrowsTheCoverageToOne() throws Exception {
        open("hovered");
        IConfigurationElement declared = Stream.of(Platform.getExtensionRegistry()
                        .getConfigurationElementsFor("org.eclipse.jdt.ui.javaEditorTextHovers"))
                .filter(each -> each.getAttribute("id").startsWith("dev.barbell"))
                .findFirst()
                .orElseThrow();
        ITextHoverExtension2 hover = (ITextHoverExtension2) declared.createExecutableExtension("class");
        ITextViewer viewer = editor.getAdapter(ITextViewer.class);
        assertNull(hover.getHoverInfo2(viewer, new Region(FINE.indexOf("days < 0"), "days".length())));

        Annotation line = (Annotation) hover.getHoverInfo2(viewer, new Region(FINE.indexOf("if"), "if".length()));
        assertEquals("Partly covered: ran 2 times, in 2 tests. Never: days < 0 is true.", line.getText());
        Shell parent = new Shell(Display.getCurrent());
        IInformationControl popup =
                ((ITextHoverExtension) hover).getHoverControlCreator().createInformationControl(parent);
        ((IInformationControlExtension2) popup).setInput(line);
        Table tests =
                Workbench.find(parent.getShells()[0], Table.class).findFirst().orElseThrow();
        assertEquals(
                List.of("FineTest#wrong  (failed)", "FineTest#two  (passed)"),
                Stream.of(tests.getItems()).map(row -> row.getText()).toList());

        tests.setSelection(1);
        Workbench.find(parent.getShells()[0], Button.class)
                .filter(button -> button.getText().startsWith("Show Only"))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 notCovered");
        Workbench.awaitLabel("Only FineTest#two counts.");
        Workbench.press("Show &All Tests");
        awaitMarks("3 partlyCovered", "4 notCovered", "5 covered", "7 covered");
        assertTrue(parent.getShells().length == 0);
        parent.dispose();
    }
}
