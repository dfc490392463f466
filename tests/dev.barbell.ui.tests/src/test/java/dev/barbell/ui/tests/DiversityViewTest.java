package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.inlined.LineContentAnnotation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DiversityViewTest {
    private static IJavaProject project;

    @BeforeAll
    static void record() throws Exception {
        project = Projects.example("sorting", "sorting");
        Workbench.choose(project, "Show Diversity");
    }

    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    private static void awaitFigures(String part) {
        Workbench.await(
                () -> Workbench.find(Text.class).anyMatch(text -> text.getText().contains(part)));
    }

    @Test
    void theViewGoesFromTheHottestSpotDownToAConditional() throws Exception {
        Workbench.choose(project, "Show Diversity");
        awaitFigures("Bubble.sort has π = 0.592 over 4 tests and 3 conditionals.");
        awaitFigures("Rank 3");
        Workbench.awaitLabel(
                "Bubble.sort has conditions that 4 tests reach, and 2 take its branches in exactly the same way.");
        Workbench.awaitLabel("` always true and `i < unsorted` mostly false in a new test");
        assertEquals(List.of("Bubble#sort(int[]) 4 41%"), Workbench.rows("Hot spots", "Method", "Tests", "Alike"));
        assertEquals(
                List.of("BubbleTest#t3 that of BubbleTest#t2"),
                Workbench.rows("Dependent tests", "Dependent test", "Its vector is"));

        Tree tree = Workbench.find(Tree.class)
                .filter(each -> "Scopes".equals(each.getData("name")))
                .findFirst()
                .orElseThrow();
        TreeItem method = tree.getItem(0).getItem(0).getItem(0).getItem(0);
        assertEquals("sort(int[])", method.getText());
        assertEquals("if on line 11", method.getItem(2).getText());
        Event click = new Event();
        click.item = method.getItem(2);
        tree.setSelection(method.getItem(2));
        tree.notifyListeners(SWT.Selection, click);

        awaitFigures("Bubble.java:11 has π = 0.750");
        assertEquals(List.of("7 10 3"), Workbench.rows("Conditions", "True", "False", "Ways"));
        assertTrue(heatMapTips().contains("BubbleTest#t4\nif at Bubble.java:11: 6 true, 0 false, diversity 1.00"));
    }

    private static Set<String> heatMapTips() {
        Canvas map = Workbench.find(Canvas.class)
                .filter(each -> "Heat map".equals(each.getData()))
                .findFirst()
                .orElseThrow();
        Set<String> tips = new HashSet<>();
        Event move = new Event();
        for (move.x = 0; move.x < 400; move.x += 10) {
            for (move.y = 0; move.y < 200; move.y += 10) {
                map.notifyListeners(SWT.MouseMove, move);
                tips.add(map.getToolTipText());
            }
        }
        return tips;
    }

    @Test
    void theEditorHasCountsThatFollowEditsAndCanBeSwitchedOff() throws Exception {
        IEditorPart editor = JavaUI.openInEditor(project.findType("sorting.Bubble"));
        ISourceViewer viewer = (ISourceViewer) editor.getAdapter(ITextViewer.class);
        IViewPart view = Workbench.page().showView("dev.barbell.ui.diversity");
        IAction counts = ((ActionContributionItem)
                        view.getViewSite().getActionBars().getToolBarManager().find("counts"))
                .getAction();
        assertEquals(List.of(), labels(editor, viewer));
        counts.setChecked(true);
        counts.run();
        Workbench.await(() -> minedLines(viewer).equals(List.of(7, 10, 11)));
        assertEquals(
                "7 true, 10 false, diversity -0.18; 3 ways in 4 tests",
                labels(editor, viewer).get(2));

        viewer.getDocument()
                .set("// A new first line\n" + viewer.getDocument().get().replace("i < unsorted", "unsorted > i"));
        Workbench.await(() -> minedLines(viewer).equals(List.of(8, 12)));
        counts.setChecked(false);
        counts.run();
        Workbench.await(() -> minedLines(viewer).isEmpty());
        Workbench.page().closeEditor(editor, false);
    }

    private static List<Integer> minedLines(ISourceViewer viewer) {
        List<Integer> lines = new ArrayList<>();
        viewer.getAnnotationModel().getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation instanceof LineContentAnnotation mined && !mined.isMarkedDeleted()) {
                lines.add((int) viewer.getDocument()
                        .get()
                        .substring(0, mined.getPosition().getOffset())
                        .lines()
                        .count());
            }
        });
        return lines.stream().sorted().toList();
    }

    /** The editor does not give away the text that it draws, so this asks a provider of its own. */
    private static List<String> labels(IEditorPart editor, ITextViewer viewer) throws Exception {
        AbstractCodeMiningProvider provider = (AbstractCodeMiningProvider) Stream.of(Platform.getExtensionRegistry()
                        .getConfigurationElementsFor("org.eclipse.ui.workbench.texteditor.codeMiningProviders"))
                .filter(element -> "dev.barbell.ui.counts".equals(element.getAttribute("id")))
                .findFirst()
                .orElseThrow()
                .createExecutableExtension("class");
        provider.setContext(editor);
        Future<List<? extends ICodeMining>> minings = provider.provideCodeMinings(viewer, new NullProgressMonitor());
        Workbench.await(minings::isDone);
        provider.dispose();
        return minings.get().stream().map(mining -> mining.getLabel().strip()).toList();
    }
}
