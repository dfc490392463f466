package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.Statement;

/**
 * A node's tokens around the statements in it.
 *
 * @param holes each run of statements, without the braces around it
 */
record EnclosingTokens(List<String> tokens, List<List<Statement>> holes) {
    private static final String HOLE = "";

    static EnclosingTokens of(ASTNode node, Tokens text) {
        EnclosingTokens shell = new EnclosingTokens(new ArrayList<>(), new ArrayList<>());
        int position = AstNodes.start(node);
        for (Statement inner : outermostIn(node)) {
            List<String> between = text.between(position, AstNodes.start(inner));
            if (!between.isEmpty() || shell.holes.isEmpty()) {
                shell.tokens.addAll(between);
                shell.tokens.add(HOLE);
                shell.holes.add(new ArrayList<>());
            }
            shell.holes.get(shell.holes.size() - 1).add(inner);
            position = AstNodes.end(inner);
        }
        shell.tokens.addAll(text.between(position, AstNodes.end(node)));
        shell.holes.replaceAll(
                hole -> hole.size() == 1 && hole.get(0) instanceof Block block ? outermostIn(block) : hole);
        return shell;
    }

    private static List<Statement> outermostIn(ASTNode root) {
        List<Statement> found = new ArrayList<>();
        root.accept(new ASTVisitor() {
            @Override
            public boolean preVisit2(ASTNode node) {
                if (node instanceof Statement statement && !node.equals(root)) {
                    if (!AstNodes.isImplicitBreak(node)) {
                        found.add(statement);
                    }
                    return false;
                }
                return true;
            }
        });
        return found;
    }
}
