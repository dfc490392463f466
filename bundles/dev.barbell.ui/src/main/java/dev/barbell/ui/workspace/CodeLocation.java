package dev.barbell.ui.workspace;

import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.ISourceRange;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/**
 * What the user has pointed at in the code.
 *
 * @param className the binary name of a class or the name of a package; empty for the whole project
 * @param method empty if none
 * @param line from 1, or 0 if none
 */
public record CodeLocation(String className, String method, int line) {
    public static final CodeLocation PROJECT = new CodeLocation("", "", 0);

    /** The line of an editor's caret, and the member around it. */
    public static Optional<Map.Entry<IJavaProject, CodeLocation>> inEditor(@Nullable IWorkbenchPart part) {
        if (!(part instanceof ITextEditor editor)
                || !(JavaUI.getEditorInputTypeRoot(editor.getEditorInput()) instanceof ICompilationUnit unit)
                || !(editor.getSelectionProvider().getSelection() instanceof ITextSelection caret)) {
            return Optional.empty();
        }
        try {
            CodeLocation member = of(Objects.requireNonNullElse(unit.getElementAt(caret.getOffset()), unit));
            return Optional.of(Map.entry(
                    unit.getJavaProject(),
                    new CodeLocation(member.className, member.method, caret.getStartLine() + 1)));
        } catch (JavaModelException notOnTheBuildPath) {
            return Optional.empty();
        }
    }

    public static CodeLocation of(IJavaElement element) throws JavaModelException {
        if (element instanceof IMethod method) {
            ISourceRange name = method.getNameRange();
            String source = method.getTypeRoot().getSource();
            int line = name == null || source == null
                    ? 0
                    : (int) source.substring(0, name.getOffset() + 1).lines().count();
            return new CodeLocation(method.getDeclaringType().getFullyQualifiedName(), method.getElementName(), line);
        }
        IJavaElement type = element instanceof ICompilationUnit unit
                ? unit.findPrimaryType()
                : element.getAncestor(IJavaElement.TYPE);
        if (type instanceof IType found) {
            return new CodeLocation(found.getFullyQualifiedName(), "", 0);
        }
        return element instanceof IPackageFragment fragment
                ? new CodeLocation(fragment.getElementName(), "", 0)
                : PROJECT;
    }

    public boolean holds(String binaryName) {
        return className.isEmpty()
                || (binaryName + ".").startsWith(className + ".")
                || binaryName.startsWith(className + "$");
    }

    /** The main source file that it is in. */
    public Optional<SourceFile> fileIn(Program program) {
        String topLevel = ShortNames.topLevel(className);
        return program.files().stream()
                .filter(file ->
                        file.types().stream().anyMatch(type -> type.name().equals(topLevel)))
                .findFirst();
    }

    /** The tests that it declares: of a class, or of a method, which subclasses may run too. */
    public List<RecordedTest> testsIn(Recording recording) {
        return recording.tests().stream()
                .filter(test -> !test.test().isProgram()
                        && holds(test.test().declaringClass())
                        && (method.isEmpty() || method.equals(test.test().methodName())))
                .toList();
    }
}
