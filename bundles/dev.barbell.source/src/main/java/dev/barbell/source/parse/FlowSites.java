package dev.barbell.source.parse;

import dev.barbell.model.program.Condition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AssertStatement;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.jspecify.annotations.Nullable;

/**
 * What the scan for counters leaves for the scan of a body's flow: its project calls, and anchors in the inserted text.
 * Only the first scan knows how the insertions nest, and only the second which of the anchors need any text.
 */
final class FlowSites {
    /** A place ahead of a node, or the two places around it. */
    static final class Anchor {
        private IntFunction<String> before = base -> "";
        private IntFunction<String> after = base -> "";

        void fill(IntFunction<String> opening, IntFunction<String> closing) {
            before = opening;
            after = closing;
        }

        void fill(Supplier<String> text) {
            before = base -> text.get();
        }
    }

    private record Side(ASTNode node, boolean holds) {}

    private final ScannedBody body;
    private final Map<Side, Condition> outcomes = new HashMap<>();
    private final Map<ASTNode, Anchor> ahead = new HashMap<>();
    private final Map<ASTNode, Anchor> around = new HashMap<>();
    private final Deque<Anchor> opened = new ArrayDeque<>();
    private final Map<Statement, Integer> counters = new LinkedHashMap<>();
    private final Map<ASTNode, Integer> calls = new HashMap<>();
    private final Set<ASTNode> withCalls = new HashSet<>();
    private final Set<ASTNode> withJumps = new HashSet<>();

    FlowSites(ScannedBody body) {
        this.body = body;
    }

    void addAhead(ASTNode node, int position) {
        Anchor anchor = new Anchor();
        ahead.put(node, anchor);
        body.method().insert(position, base -> anchor.before.apply(base));
    }

    /** Of two anchors around one node, the outer counts. */
    void open(ASTNode node) {
        Anchor anchor = new Anchor();
        around.putIfAbsent(node, anchor);
        opened.push(anchor);
        body.method().insert(AstNodes.start(node), base -> anchor.before.apply(base));
    }

    void close(ASTNode node) {
        Anchor anchor = opened.pop();
        body.method().insert(AstNodes.end(node), base -> anchor.after.apply(base));
    }

    void addStatement(Statement statement, int counter) {
        if (body.isEarly()) {
            return;
        }
        addAhead(statement, AstNodes.start(StatementProbes.withLabels(statement)));
        counters.put(statement, counter);
        if (Jump.isOne(statement)) {
            ASTNode target = Jump.targetOf(statement);
            for (ASTNode node = statement; node != null && !node.equals(target); node = node.getParent()) {
                withJumps.add(node);
            }
        }
    }

    /** Leaves out the calls of which no probe can tell whether they ran. */
    void addCall(ASTNode call, int index) {
        List<ASTNode> within = new ArrayList<>();
        for (ASTNode node = call; node != null && !isBody(node); node = node.getParent()) {
            if (node instanceof AssertStatement || (body.isEarly() && chooses(node))) {
                return;
            }
            within.add(node);
        }
        calls.put(call, index);
        withCalls.addAll(within);
    }

    private static boolean isBody(ASTNode node) {
        return node instanceof LambdaExpression || node instanceof BodyDeclaration;
    }

    private static boolean chooses(ASTNode node) {
        return node instanceof ConditionalExpression
                || node instanceof SwitchExpression
                || (node instanceof InfixExpression infix && ConditionProbes.isShortCircuit(infix))
                || node instanceof IfStatement
                || node instanceof SwitchStatement
                || node instanceof TryStatement
                || Completion.isLoop(node);
    }

    /** The node is a condition, the source of a for-each, a switch or its first label of an arm, or a catch clause. */
    void addOutcome(ASTNode node, boolean holds, Condition outcome) {
        outcomes.put(new Side(node, holds), outcome);
        body.add(outcome);
    }

    Condition outcomeOf(ASTNode node, boolean holds) {
        return Objects.requireNonNull(outcomes.get(new Side(node, holds)));
    }

    /** The counter of the times that it starts, if it has one. */
    List<Integer> countersOf(Statement statement) {
        return Stream.ofNullable(counters.get(statement)).toList();
    }

    boolean hasCalls() {
        return !calls.isEmpty();
    }

    boolean hasCalls(ASTNode node) {
        return withCalls.contains(node);
    }

    /** Whether it has a project call in it, or a jump that leaves it. */
    boolean matters(ASTNode node) {
        return withCalls.contains(node) || withJumps.contains(node);
    }

    /** The index of the node's own call site, if it is one. */
    @Nullable
    Integer callAt(ASTNode node) {
        return calls.get(node);
    }

    Anchor ahead(ASTNode node) {
        return Objects.requireNonNull(ahead.get(node));
    }

    Anchor around(ASTNode node) {
        // A constant has none, and needs none.
        return around.getOrDefault(node, new Anchor());
    }

    /** The counter of the times that a loop's body starts, which is that of its first statement. */
    int startsOf(Statement loopBody) {
        return counters.entrySet().stream()
                .filter(entry -> AstNodes.start(entry.getKey()) >= AstNodes.start(loopBody))
                .findFirst()
                .orElseThrow()
                .getValue();
    }
}
