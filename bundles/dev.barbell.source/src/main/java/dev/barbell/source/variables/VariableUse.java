package dev.barbell.source.variables;

import java.util.Optional;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ArrayAccess;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.PostfixExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.StructuralPropertyDescriptor;
import org.eclipse.jdt.core.dom.SuperFieldAccess;

/** A name that reads or writes a variable. {@code expression} is the name with its qualifier, if it has one. */
record VariableUse(IVariableBinding variable, SimpleName name, Expression expression, Mode mode) {
    enum Mode {
        READ,
        WRITE,
        UPDATE
    }

    /** Nothing for a declaration, a constant or a name that is no variable's. */
    static Optional<VariableUse> of(SimpleName name) {
        if (name.isDeclaration()
                || !(name.resolveBinding() instanceof IVariableBinding variable)
                || isConstant(variable)) {
            return Optional.empty();
        }
        StructuralPropertyDescriptor place = name.getLocationInParent();
        Expression expression = place == QualifiedName.NAME_PROPERTY
                        || place == FieldAccess.NAME_PROPERTY
                        || place == SuperFieldAccess.NAME_PROPERTY
                ? (Expression) name.getParent()
                : name;
        return Optional.of(new VariableUse(
                variable.getVariableDeclaration(), name, expression, modeOf(withParentheses(expression))));
    }

    static boolean isConstant(IVariableBinding variable) {
        return variable.getConstantValue() != null || variable.isEnumConstant();
    }

    static ASTNode withParentheses(ASTNode node) {
        return node.getParent() instanceof ParenthesizedExpression outer ? withParentheses(outer) : node;
    }

    static Mode modeOf(ASTNode target) {
        ASTNode parent = target.getParent();
        if (target.getLocationInParent() == Assignment.LEFT_HAND_SIDE_PROPERTY) {
            return ((Assignment) parent).getOperator() == Assignment.Operator.ASSIGN ? Mode.WRITE : Mode.UPDATE;
        }
        boolean steps = parent instanceof PostfixExpression
                || (parent instanceof PrefixExpression prefix
                        && (prefix.getOperator() == PrefixExpression.Operator.INCREMENT
                                || prefix.getOperator() == PrefixExpression.Operator.DECREMENT));
        return steps ? Mode.UPDATE : Mode.READ;
    }

    boolean reads() {
        return mode != Mode.WRITE;
    }

    /** The assignment, increment or decrement that writes the variable or, for an array, one of its elements. */
    Optional<ASTNode> writer() {
        ASTNode target = withParentheses(expression);
        while (target.getLocationInParent() == ArrayAccess.ARRAY_PROPERTY) {
            target = withParentheses(target.getParent());
        }
        return modeOf(target) == Mode.READ ? Optional.empty() : Optional.of(target.getParent());
    }
}
