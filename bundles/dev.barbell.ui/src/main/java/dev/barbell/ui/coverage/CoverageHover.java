package dev.barbell.ui.coverage;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jdt.core.JavaConventions;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.text.java.hover.IJavaEditorTextHover;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/** Shows a line's tests. Names keep their Javadoc, and problems their own hover. */
public final class CoverageHover implements IJavaEditorTextHover, ITextHoverExtension, ITextHoverExtension2 {
    private static final Pattern PROBLEM = Pattern.compile(".*\\.(error|warning|info)");

    @Override
    public void setEditor(IEditorPart editor) {}

    @Override
    public @Nullable Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        if (!(viewer instanceof ISourceViewer source
                        && source.getAnnotationModel() instanceof IAnnotationModelExtension2 model)
                || isName(viewer.getDocument(), region)) {
            return null;
        }
        List<Annotation> here = Lists.newArrayList(
                model.getAnnotationIterator(region.getOffset(), Math.max(1, region.getLength()), true, true));
        return here.stream().anyMatch(each -> PROBLEM.matcher(each.getType()).matches())
                ? null
                : here.stream()
                        .filter(CoverageAnnotation.class::isInstance)
                        .findFirst()
                        .orElse(null);
    }

    private static boolean isName(IDocument document, IRegion word) {
        try {
            String text = document.get(word.getOffset(), word.getLength());
            return text.equals("this")
                    || (!text.isEmpty()
                            && JavaConventions.validateIdentifier(text, JavaCore.VERSION_17, JavaCore.VERSION_17)
                                    .isOK());
        } catch (BadLocationException typedAwayMeanwhile) {
            return true;
        }
    }

    @Override
    @SuppressWarnings("deprecation") // The interface still asks for it.
    public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
        return getHoverInfo2(viewer, region) instanceof Annotation line ? line.getText() : null;
    }

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return new Region(offset, 0);
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return LineTestsPopup::new;
    }
}
