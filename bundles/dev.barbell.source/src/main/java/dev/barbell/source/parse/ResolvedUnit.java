package dev.barbell.source.parse;

import dev.barbell.source.compiler.Language;
import java.nio.file.Path;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** A file's syntax tree with its bindings, which is good only while the parser hands it out. */
public record ResolvedUnit(
        String path, Path pathInFolder, SourceText source, CompilationUnit tree, Bindings bindings, Language language) {
    public int line(ASTNode node) {
        return tree.getLineNumber(node.getStartPosition());
    }

    /** Whether the file does not have it, as Lombok generates it. */
    public boolean isStandIn(ASTNode node) {
        return source.standIns().get(node.getStartPosition());
    }
}
