package dev.barbell.source.parse;

import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.jspecify.annotations.Nullable;

/**
 * Joins the scanners of the constructs in one body. Each visits its construct's parts in the order of the text, which
 * is what nests the inserted text properly.
 *
 * <p>They pass along {@code reach}: counters of which one has moved whenever control gets to that point.
 */
record BodyScanner(FileScan file, BodyDraft body, FlowSites sites) {
    BodyScanner(FileScan file, BodyDraft body) {
        this(file, body, new FlowSites(body));
    }

    Frames frames() {
        return new Frames(this);
    }

    Statements statements() {
        return new Statements(this);
    }

    Conditions conditions() {
        return new Conditions(this);
    }

    Calls calls() {
        return new Calls(this);
    }

    TypeScanner localTypes() {
        return new TypeScanner(file, body.method());
    }

    void scanExpression(@Nullable ASTNode node, List<Integer> reach) {
        if (node != null) {
            node.accept(new Expressions(this, reach, null));
        }
    }

    void scanExpressions(List<?> nodes, List<Integer> reach) {
        Nodes.of(nodes, ASTNode.class).forEach(node -> scanExpression(node, reach));
    }
}
