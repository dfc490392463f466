package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.Statement;

/**
 * Where the statements of a Java text start. It needs no compiler, so it also serves a text that is being typed.
 *
 * @param packageName empty for the default package
 */
public record StatementLines(String packageName, Set<Integer> starts) {
    public static StatementLines in(String text) {
        CompilationUnit unit = JavaText.parse(text);
        return new StatementLines(
                unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName(),
                AstNodes.find(unit, ASTNode.class, StatementLines::isStatement).stream()
                        .map(node -> unit.getLineNumber(AstNodes.start(node)))
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    private static boolean isStatement(ASTNode node) {
        return node instanceof Statement statement
                ? AstNodes.isExecuted(statement)
                : node.getLocationInParent() == LambdaExpression.BODY_PROPERTY;
    }
}
