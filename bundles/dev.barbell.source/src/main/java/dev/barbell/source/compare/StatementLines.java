package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;

/**
 * Where the statements and {@code catch} clauses of a Java text start, and its empty methods are. It needs no compiler,
 * so it also serves a text that is being typed.
 *
 * @param packageName empty for the default package
 */
public record StatementLines(String packageName, Set<Integer> starts) {
    public static StatementLines in(String text) {
        CompilationUnit unit = JavaText.parse(text);
        return new StatementLines(
                unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName(),
                AstNodes.find(unit, ASTNode.class, StatementLines::isStatement).stream()
                        .map(node -> unit.getLineNumber(
                                AstNodes.start(node instanceof MethodDeclaration method ? method.getName() : node)))
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    private static boolean isStatement(ASTNode node) {
        if (node instanceof MethodDeclaration method) {
            return method.getBody() != null && method.getBody().statements().isEmpty();
        }
        return node instanceof Statement statement
                ? AstNodes.isExecuted(statement)
                : node instanceof CatchClause || node.getLocationInParent() == LambdaExpression.BODY_PROPERTY;
    }
}
