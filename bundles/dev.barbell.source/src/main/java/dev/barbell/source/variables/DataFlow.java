package dev.barbell.source.variables;

import com.google.common.collect.Iterables;
import dev.barbell.model.reliability.MethodMetrics;
import dev.barbell.model.reliability.StaticAnalysis;
import dev.barbell.model.reliability.StaticAnalysis.Access;
import dev.barbell.model.reliability.StaticAnalysis.Call;
import dev.barbell.model.reliability.StaticAnalysis.Link;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.Bindings;
import dev.barbell.source.parse.ResolvedUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.PatternInstanceofExpression;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.ReturnStatement;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.VariableDeclaration;
import org.jspecify.annotations.Nullable;

/** Finds what one member reads and writes, and which values affect which. */
final class DataFlow {
    private final TypeMember member;
    private final ResolvedUnit unit;
    private final ValueNumbers values;
    private final FrequencyCounters frequencies;
    private final DeclaredVariables declarations;
    private final Map<ASTNode, Integer> results = new HashMap<>();
    private final List<Access> accesses = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final ControlFlow control;

    DataFlow(TypeMember member, ResolvedUnit unit, ValueNumbers values, FrequencyCounters frequencies) {
        this.member = member;
        this.unit = unit;
        this.values = values;
        this.frequencies = frequencies;
        declarations = new DeclaredVariables(member, unit);
        control = new ControlFlow(member, values, this::valuesIn);
    }

    StaticAnalysis.Routine toRoutine(@Nullable MethodMetrics metrics) {
        declarations.all().forEach(this::addDeclaration);
        member.find(SimpleName.class)
                .forEach(name ->
                        VariableUse.of(name).ifPresent(use -> valueOf(use).ifPresent(value -> addUse(use, value))));
        member.find(ASTNode.class).forEach(node -> Invocation.of(node).ifPresent(this::addCall));
        int result = values.nameless();
        for (ReturnStatement exit : member.find(ReturnStatement.class)) {
            if (exit.getExpression() != null && ownerOf(exit).equals(member.method())) {
                link(result, exit.getExpression(), exit.getExpression());
            }
        }
        control.links().forEach(links::add);
        List<Integer> parameters = member.method() == null
                ? List.of()
                : AstNodes.of(member.method().parameters(), VariableDeclaration.class).stream()
                        .map(parameter -> declarations
                                .of(parameter.resolveBinding())
                                .map(found -> values.of(found.variable().id()))
                                .orElseGet(values::nameless))
                        .toList();
        return new StaticAnalysis.Routine(
                unit.path(), member.key(), metrics, parameters, result, accesses, links, calls);
    }

    /** The method, lambda, field or initializer that a node is directly in. */
    static ASTNode ownerOf(ASTNode node) {
        return node instanceof BodyDeclaration || node instanceof LambdaExpression ? node : ownerOf(node.getParent());
    }

    private void addDeclaration(DeclaredVariables.Declared declared) {
        int value = values.declare(declared.variable());
        VariableDeclaration node = declared.node();
        Expression origin = originOf(node);
        if (origin != null) {
            link(value, origin, node);
        }
        if (origin != null
                || node instanceof SingleVariableDeclaration
                || node.getParent() instanceof LambdaExpression) {
            accesses.add(new Access(value, true, frequencies.of(node, member)));
        }
    }

    private static @Nullable Expression originOf(VariableDeclaration node) {
        if (node.getParent() instanceof EnhancedForStatement loop) {
            return loop.getExpression();
        }
        ASTNode outer = node.getParent();
        while (outer instanceof org.eclipse.jdt.core.dom.Pattern) {
            outer = outer.getParent();
        }
        if (outer instanceof PatternInstanceofExpression test) {
            return test.getLeftOperand();
        } else if (outer instanceof SwitchCase arm) {
            return arm.getParent() instanceof SwitchStatement choice
                    ? choice.getExpression()
                    : ((SwitchExpression) arm.getParent()).getExpression();
        }
        return node.getInitializer();
    }

    private void addUse(VariableUse use, int value) {
        List<Integer> counters = frequencies.of(use.name(), member);
        if (use.reads()) {
            accesses.add(new Access(value, false, counters));
        }
        use.writer().ifPresent(writer -> {
            accesses.add(new Access(value, true, counters));
            link(value, writer, writer);
        });
    }

    private void addCall(Invocation call) {
        List<Integer> arguments = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            arguments.add(values.nameless());
            link(Iterables.getLast(arguments), argument, argument);
        }
        int result = resultOf(call.node());
        List<Integer> counters = frequencies.of(call.node(), member);
        calls.add(new Call(Bindings.keyOf(call.target()), arguments, result, counters));
        if (call.receiver() != null) {
            links.add(new Link(result, valuesIn(call.receiver()), counters));
        }
        if (call.node().getParent() instanceof ExpressionStatement
                && !unit.bindings().inProject(call.target().getDeclaringClass())) {
            call.changed()
                    .flatMap(changed -> variableAt(changed).stream())
                    .forEach(value -> link(value, call.node(), call.node()));
        }
    }

    /** Makes a value depend on those in {@code from}, and on the conditions under which {@code at} runs. */
    private void link(int target, ASTNode from, ASTNode at) {
        links.add(new Link(
                target,
                Stream.concat(valuesIn(from).stream(), control.around(at).stream())
                        .distinct()
                        .toList(),
                frequencies.of(at, member)));
    }

    private Optional<Integer> variableAt(Expression expression) {
        SimpleName name = expression instanceof QualifiedName qualified
                ? qualified.getName()
                : expression instanceof FieldAccess access
                        ? access.getName()
                        : expression instanceof SimpleName simple ? simple : null;
        return Optional.ofNullable(name).flatMap(VariableUse::of).flatMap(this::valueOf);
    }

    private Optional<Integer> valueOf(VariableUse use) {
        return declarations.idOf(use.variable()).map(values::of);
    }

    private int resultOf(ASTNode call) {
        return results.computeIfAbsent(call, unmet -> values.nameless());
    }

    /** The variables that a node reads. A call's result stands for all within the call. */
    private List<Integer> valuesIn(ASTNode root) {
        List<Integer> found = new ArrayList<>();
        root.accept(new ASTVisitor() {
            @Override
            public boolean preVisit2(ASTNode node) {
                if (Invocation.of(node).isPresent()) {
                    found.add(resultOf(node));
                    return false;
                } else if (node instanceof SimpleName name) {
                    VariableUse.of(name)
                            .filter(VariableUse::reads)
                            .flatMap(DataFlow.this::valueOf)
                            .ifPresent(found::add);
                }
                return true;
            }
        });
        return found;
    }
}
