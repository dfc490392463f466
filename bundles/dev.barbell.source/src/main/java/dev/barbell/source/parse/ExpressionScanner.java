package dev.barbell.source.parse;

import dev.barbell.model.program.Body.Conditional.Kind;
import dev.barbell.source.parse.ConditionProbes.Outcomes;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.InfixExpression.Operator;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.PostfixExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.RecordPattern;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SuperFieldAccess;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.Type;
import org.jspecify.annotations.Nullable;

/** Walks an expression, or a statement with no statements in it, for calls, fields and choices. */
final class ExpressionScanner extends ASTVisitor {
    private static final Set<Operator> COMPARISONS = Set.of(
            Operator.EQUALS,
            Operator.NOT_EQUALS,
            Operator.LESS,
            Operator.LESS_EQUALS,
            Operator.GREATER,
            Operator.GREATER_EQUALS);

    private final BodyScanner scanner;
    private final List<Integer> reach;
    private final @Nullable Expression counted;

    /** {@code counted} is a condition that already has its counters. */
    ExpressionScanner(BodyScanner scanner, List<Integer> reach, @Nullable Expression counted) {
        this.scanner = scanner;
        this.reach = reach;
        this.counted = counted;
    }

    @Override
    public boolean preVisit2(ASTNode node) {
        if (node instanceof Annotation || node instanceof Type) {
            return false;
        }
        if (node instanceof Expression expression && AstNodes.isConstant(expression)) {
            return false;
        }
        scanner.calls().scan(node, reach);
        return true;
    }

    @Override
    public boolean visit(InfixExpression infix) {
        if (ConditionProbes.isShortCircuit(infix)) {
            scanner.conditions().probe(infix, reach);
            return false;
        }
        if (COMPARISONS.contains(infix.getOperator()) && !infix.equals(counted)) {
            scanner.conditions().scan(Kind.COMPARISON, infix, reach);
            return false;
        }
        if (infix.getOperator() == Operator.PLUS) {
            AstNodes.operands(infix).forEach(this::mayBecomeText);
        }
        return true;
    }

    @Override
    public boolean visit(Assignment assignment) {
        if (assignment.getOperator() == Assignment.Operator.PLUS_ASSIGN) {
            mayBecomeText(assignment.getLeftHandSide());
            mayBecomeText(assignment.getRightHandSide());
        }
        return true;
    }

    /** Joining an object to a string calls its {@code toString}. */
    private void mayBecomeText(Expression operand) {
        if (!Bindings.isPlain(operand.resolveTypeBinding())) {
            scanner.body().callsOut();
        }
    }

    @Override
    public boolean visit(RecordPattern pattern) {
        scanner.body().callsOut();
        return false;
    }

    @Override
    public boolean visit(ConditionalExpression choice) {
        Outcomes outcomes = scanner.conditions().scan(Kind.CHOICE, choice.getExpression(), reach);
        scanner.scanExpression(choice.getThenExpression(), outcomes.whenTrue());
        scanner.scanExpression(choice.getElseExpression(), outcomes.whenFalse());
        return false;
    }

    @Override
    public boolean visit(SwitchExpression choice) {
        new SwitchProbes(scanner).scanExpression(choice, reach);
        return false;
    }

    @Override
    public boolean visit(LambdaExpression lambda) {
        scanner.frames().scanLambda(lambda);
        return false;
    }

    @Override
    public boolean visit(AnonymousClassDeclaration type) {
        scanner.localTypes().scan(type);
        return false;
    }

    @Override
    public boolean visit(SimpleName name) {
        if (name.resolveBinding() instanceof IVariableBinding field
                && field.isField()
                && scanner.file().bindings().inProject(field.getDeclaringClass())) {
            useField(name, field);
        }
        return false;
    }

    private void useField(SimpleName name, IVariableBinding field) {
        ScannedMethod method = scanner.body().method();
        String owner = Bindings.nameOf(field.getDeclaringClass());
        if (Modifier.isStatic(field.getModifiers()) && !owner.equals(method.className())) {
            scanner.body().usesStaticsOf(owner);
        }
        ASTNode access = name;
        while (access.getLocationInParent() == QualifiedName.NAME_PROPERTY
                || access.getLocationInParent() == FieldAccess.NAME_PROPERTY
                || access.getLocationInParent() == SuperFieldAccess.NAME_PROPERTY
                || access.getParent() instanceof ParenthesizedExpression) {
            access = access.getParent();
        }
        boolean assigned = access.getLocationInParent() == Assignment.LEFT_HAND_SIDE_PROPERTY;
        if (assigned || isStepped(access.getParent())) {
            method.writes(Bindings.keyOf(field));
        }
        if (!assigned || ((Assignment) access.getParent()).getOperator() != Assignment.Operator.ASSIGN) {
            method.reads(Bindings.keyOf(field));
        }
    }

    private static boolean isStepped(ASTNode parent) {
        return parent instanceof PostfixExpression
                || (parent instanceof PrefixExpression prefix
                        && (prefix.getOperator() == PrefixExpression.Operator.INCREMENT
                                || prefix.getOperator() == PrefixExpression.Operator.DECREMENT));
    }
}
