package dev.barbell.ui.workspace;

import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Opens the editor on a class, a method or a line. Classes go by their binary names. */
public record SourceOpener(Supplier<@Nullable IJavaProject> project) {
    private static final int NO_LINE = 0;

    public void openClass(String className) {
        open(className, "", NO_LINE);
    }

    public void openTest(RankedTest test) {
        open(test.getClassName(), test.getMethodName(), NO_LINE);
    }

    public void openTest(TestMethod test) {
        open(test.declaringClass(), test.methodName(), NO_LINE);
    }

    public void openLine(String className, int line) {
        open(ShortNames.topLevel(className), "", line);
    }

    /** Brings up a class's editor and leaves the focus where it is. The listener is called on the UI thread. */
    public void inEditor(String className, Consumer<ITextEditor> listener) {
        open(ShortNames.topLevel(className), "", element -> {
            if (JavaUI.openInEditor(element, false, false) instanceof ITextEditor editor) {
                listener.accept(editor);
            }
        });
    }

    /** On the UI thread. */
    public static void openFile(IWorkbenchPage page, IFile file, int line) {
        try {
            goTo(IDE.openEditor(page, file), line);
        } catch (CoreException | BadLocationException e) {
            ErrorDialogs.show("Cannot open " + file.getName() + ": " + e.getMessage());
        }
    }

    private interface Showing {
        void show(IJavaElement element) throws CoreException, BadLocationException;
    }

    private void open(String className, String methodName, int line) {
        open(className, methodName, element -> goTo(JavaUI.openInEditor(element), line));
    }

    private void open(String className, String methodName, Showing showing) {
        IJavaProject within = project.get();
        Jobs.start("Opening " + className, monitor -> {
            IType type = within == null ? null : WorkspaceBuild.of(within).findType(className);
            if (type == null) {
                ErrorDialogs.show(className + " is not in the project. Record the tests again.");
                return;
            }
            IJavaElement element = Arrays.stream(type.getMethods())
                    .filter(method -> method.getElementName().equals(methodName))
                    .<IJavaElement>map(method -> method)
                    .findFirst()
                    .orElse(type);
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                try {
                    showing.show(element);
                } catch (CoreException | BadLocationException e) {
                    ErrorDialogs.show("Cannot open " + element.getElementName() + ": " + e.getMessage());
                }
            });
        });
    }

    private static void goTo(IEditorPart editor, int line) throws BadLocationException {
        if (line != NO_LINE && editor instanceof ITextEditor text) {
            IDocument document = text.getDocumentProvider().getDocument(text.getEditorInput());
            text.selectAndReveal(document.getLineOffset(Math.min(line, document.getNumberOfLines()) - 1), 0);
        }
    }
}
