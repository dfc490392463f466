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
record BodyScanner(FileScan file, ScannedBody body, FlowSites sites) {
    BodyScanner(FileScan file, ScannedBody body) {
        this(file, body, new FlowSites(body));
    }

    EntryExitProbes frames() {
        return new EntryExitProbes(this);
    }

    StatementProbes statements() {
        return new StatementProbes(this);
    }

    ConditionProbes conditions() {
        return new ConditionProbes(this);
    }

    CallSiteScanner calls() {
        return new CallSiteScanner(this);
    }

    TypeScanner localTypes() {
        return new TypeScanner(file, body.method());
    }

    void scanExpression(@Nullable ASTNode node, List<Integer> reach) {
        if (node != null) {
            node.accept(new ExpressionScanner(this, reach, null));
        }
    }

    void scanExpressions(List<?> nodes, List<Integer> reach) {
        AstNodes.of(nodes, ASTNode.class).forEach(node -> scanExpression(node, reach));
    }
}
