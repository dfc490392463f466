package dev.barbell.source.parse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.barbell.source.compiler.Language;
import java.util.BitSet;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.compiler.IScanner;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** What all scanners of one file share: the result so far, and the file's lines and tokens. */
final class FileScan {
    private static final int LONGEST_EXCERPT = 60;

    private final ParsedFile file;
    private final CompilationUnit unit;
    private final Bindings bindings;
    private final BitSet tokenStarts = new BitSet();
    private final BitSet codeLines = new BitSet();

    FileScan(ParsedFile file, CompilationUnit unit, Bindings bindings, Language language) {
        this.file = file;
        this.unit = unit;
        this.bindings = bindings;
        IScanner scanner = ToolFactory.createScanner(
                false, false, false, language.compliance(), language.compliance(), language.preview());
        scanner.setSource(file.source().text().toCharArray());
        while (AstNodes.advances(scanner)) {
            int start = scanner.getCurrentTokenStartPosition();
            tokenStarts.set(start);
            codeLines.set(unit.getLineNumber(start), unit.getLineNumber(scanner.getCurrentTokenEndPosition()) + 1);
        }
    }

    ParsedFile file() {
        return file;
    }

    Bindings bindings() {
        return bindings;
    }

    int line(ASTNode node) {
        return unit.getLineNumber(node.getStartPosition());
    }

    int lastLine(ASTNode node) {
        return unit.getLineNumber(AstNodes.end(node) - 1);
    }

    /** A node's text on one line, cut short if it is long. */
    String excerpt(ASTNode node) {
        String text = file.source().written().substring(AstNodes.start(node), AstNodes.end(node));
        return Ascii.truncate(CharMatcher.whitespace().collapseFrom(text, ' '), LONGEST_EXCERPT, "…");
    }

    /** Counted from 1. */
    int column(ASTNode node) {
        return unit.getColumnNumber(node.getStartPosition()) + 1;
    }

    /** The lines with code, from the start of one node to the end of another. */
    BitSet codeLines(ASTNode from, ASTNode to) {
        BitSet lines = new BitSet();
        lines.set(line(from), lastLine(to) + 1);
        lines.and(codeLines);
        return lines;
    }

    /** The start of the first token at or after a position. Comments and escapes make this more than arithmetic. */
    int nextToken(int position) {
        return tokenStarts.nextSetBit(position);
    }

    /** The start of a node's last token, such as its closing brace. */
    int lastToken(ASTNode node) {
        return tokenStarts.previousSetBit(AstNodes.end(node) - 1);
    }

    boolean isStandIn(ASTNode node) {
        return file.source().standIns().get(node.getStartPosition());
    }
}
