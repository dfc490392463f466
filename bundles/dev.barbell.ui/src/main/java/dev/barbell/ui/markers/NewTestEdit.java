package dev.barbell.ui.markers;

import dev.barbell.core.host.InputException;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.TestSources;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.ISourceRange;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * Puts a copy of a test after it in its editor, as one change that can be undone.
 *
 * @param toDo the lines of the comment that says what must change
 */
public record NewTestEdit(IMethod nearest, List<String> toDo) {
    private static final String SUFFIX = "OnANewPath";

    /** The piece has a nearest test. */
    static List<String> toDoFor(PathPiece piece) {
        List<String> changes = piece.getChanges().isEmpty() ? List.of(piece.getWhen()) : piece.getChanges();
        return Stream.concat(
                        Stream.of("TODO Change this copy so that, in " + piece.getRegion() + ":"),
                        changes.stream().map(change -> "  " + change))
                .toList();
    }

    /** Any thread may call it. The piece has a nearest test. */
    public static void start(IJavaProject project, PathPiece piece) {
        Jobs.start("Finding the nearest test", monitor -> {
            IMethod test = TestSources.find(WorkspaceBuild.of(project), piece.getNearestTest())
                    .orElseThrow(() -> new InputException(
                            "The nearest test, " + piece.getNearestTest().getId()
                                    + ", is no method in the workspace. Record the tests again."));
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> QuickFixes.attempt(new NewTestEdit(test, toDoFor(piece))::apply));
        });
    }

    void apply() throws CoreException, BadLocationException {
        ITextEditor editor = (ITextEditor) JavaUI.openInEditor(nearest);
        IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
        nearest.getCompilationUnit().reconcile(ICompilationUnit.NO_AST, false, null, null);
        ISourceRange whole = nearest.getSourceRange();
        ISourceRange name = nearest.getNameRange();
        // Comments above the test are about that one.
        int start = nearest.getAnnotations().length > 0
                ? nearest.getAnnotations()[0].getSourceRange().getOffset()
                : document.getLineInformationOfOffset(name.getOffset()).getOffset();
        int end = whole.getOffset() + whole.getLength();
        IRegion line = document.getLineInformationOfOffset(name.getOffset());
        String text = document.get(line.getOffset(), line.getLength());
        String newLine = TextUtilities.getDefaultLineDelimiter(document)
                + text.substring(0, text.length() - text.stripLeading().length());
        int from = Math.max(start, whole.getOffset());
        // Without a value, that annotation goes by the test's name.
        String head = TextUtilities.getDefaultLineDelimiter(document)
                + newLine
                + toDo.stream()
                        .map(each -> "// " + withoutEscapes(each) + newLine)
                        .collect(Collectors.joining())
                + document.get(from, name.getOffset() - from)
                        .stripLeading()
                        .replaceFirst(
                                "@MethodSource\\b(?!\\s*\\()",
                                Matcher.quoteReplacement("@MethodSource(\"" + nearest.getElementName() + "\")"));
        String newName = freeName();
        int afterName = name.getOffset() + name.getLength();
        document.replace(end, 0, head + newName + document.get(afterName, end - afterName));
        editor.selectAndReveal(end + head.length(), newName.length());
    }

    /** The compiler reads a Unicode escape even in a comment. */
    private static String withoutEscapes(String comment) {
        return comment.replace("\\u", "\\ u");
    }

    private String freeName() throws JavaModelException {
        Set<String> taken = Arrays.stream(nearest.getDeclaringType().getMethods())
                .map(IMethod::getElementName)
                .collect(Collectors.toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> nearest.getElementName() + SUFFIX + (number == 1 ? "" : number))
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
