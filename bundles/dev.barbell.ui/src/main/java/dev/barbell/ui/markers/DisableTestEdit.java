package dev.barbell.ui.markers;

import dev.barbell.ui.preferences.VerdictLevel;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IAnnotation;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.dom.rewrite.ImportRewrite;
import org.eclipse.jdt.ui.CodeStyleConfiguration;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.ui.texteditor.ITextEditor;

/** Disables a test in its editor, as one change that can be undone. */
record DisableTestEdit(VerdictMarker verdict, String annotation) {
    /** Nothing for a JUnit 3 test, which no annotation disables. */
    static Optional<DisableTestEdit> of(VerdictMarker verdict) {
        try {
            IMethod test = verdict.test();
            for (IAnnotation present : test.getAnnotations()) {
                String[][] types = test.getDeclaringType().resolveType(present.getElementName());
                if (types != null && types[0][0].startsWith("org.junit")) {
                    return Optional.of(new DisableTestEdit(
                            verdict,
                            types[0][0].startsWith("org.junit.jupiter")
                                    ? "org.junit.jupiter.api.Disabled"
                                    : "org.junit.Ignore"));
                }
            }
            return Optional.empty();
        } catch (JavaModelException testIsGone) {
            return Optional.empty();
        }
    }

    void apply() throws CoreException, BadLocationException {
        IMethod test = verdict.test();
        ITextEditor editor = (ITextEditor) JavaUI.openInEditor(test);
        IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
        ICompilationUnit unit = test.getCompilationUnit();
        unit.reconcile(ICompilationUnit.NO_AST, false, null, null);
        int offset = test.getAnnotations()[0].getSourceRange().getOffset();
        int lineStart = document.getLineInformationOfOffset(offset).getOffset();
        String before = document.get(lineStart, offset - lineStart);
        String reason = (verdict.level().compareTo(VerdictLevel.REDUNDANT) <= 0
                        ? "Adds no coverage beyond "
                        : "Makes no calls beyond those of ")
                + verdict.keeperName();
        String literal = reason.replace("\\", "\\\\").replace("\"", "\\\"");

        ImportRewrite imports = CodeStyleConfiguration.createImportRewrite(unit, true);
        String head = "@" + imports.addImport(annotation) + "(\"";
        InsertEdit insertion = new InsertEdit(
                offset,
                head + literal + "\")"
                        + (before.isBlank() ? TextUtilities.getDefaultLineDelimiter(document) + before : " "));
        MultiTextEdit edit = new MultiTextEdit();
        edit.addChild(imports.rewriteImports(null));
        edit.addChild(insertion);
        IRewriteTarget undo = editor.getAdapter(IRewriteTarget.class);
        undo.beginCompoundChange();
        try {
            edit.apply(document);
        } finally {
            undo.endCompoundChange();
        }
        editor.selectAndReveal(insertion.getOffset() + head.length(), literal.length());
        verdict.marker().delete();
    }
}
