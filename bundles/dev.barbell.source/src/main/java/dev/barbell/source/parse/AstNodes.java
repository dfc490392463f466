package dev.barbell.source.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jdt.core.compiler.IScanner;
import org.eclipse.jdt.core.compiler.ITerminalSymbols;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.EmptyStatement;
import org.eclipse.jdt.core.dom.EnumDeclaration;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LabeledStatement;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.TypeDeclarationStatement;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;

/** Typed access to JDT's syntax tree. */
public final class AstNodes {
    private AstNodes() {}

    /** JDT's lists of children are raw. */
    public static <T> List<T> of(List<?> children, Class<T> type) {
        List<T> typed = new ArrayList<>(children.size());
        children.forEach(child -> typed.add(type.cast(child)));
        return typed;
    }

    public static int start(ASTNode node) {
        return node.getStartPosition();
    }

    public static int end(ASTNode node) {
        return node.getStartPosition() + node.getLength();
    }

    public static Expression withoutParentheses(Expression expression) {
        return expression instanceof ParenthesizedExpression parenthesized
                ? withoutParentheses(parenthesized.getExpression())
                : expression;
    }

    /** Some releases of JDT end the block of a {@code case ->} with a {@code break} that the text does not have. */
    public static boolean isImplicitBreak(ASTNode node) {
        return node instanceof BreakStatement && node.getLength() < "break;".length();
    }

    /** Whether a statement does something of its own when control gets there. */
    public static boolean isExecuted(Statement statement) {
        return !(statement instanceof Block
                || statement instanceof LabeledStatement
                || statement instanceof SwitchCase
                || statement instanceof TypeDeclarationStatement
                || statement instanceof EmptyStatement
                || isImplicitBreak(statement)
                || (statement instanceof VariableDeclarationStatement declaration
                        && of(declaration.fragments(), VariableDeclarationFragment.class).stream()
                                .allMatch(variable -> variable.getInitializer() == null)));
    }

    static boolean isConstant(Expression expression) {
        return expression.resolveConstantExpressionValue() != null;
    }

    /** All of a chain such as {@code a || b || c}, which JDT gives now flat and now nested. */
    static List<Expression> operands(InfixExpression infix) {
        List<Expression> operands = ConditionProbes.isShortCircuit(infix)
                        && infix.getLeftOperand() instanceof InfixExpression left
                        && left.getOperator() == infix.getOperator()
                ? operands(left)
                : new ArrayList<>(List.of(infix.getLeftOperand()));
        operands.add(infix.getRightOperand());
        operands.addAll(of(infix.extendedOperands(), Expression.class));
        return operands;
    }

    /** The node and those below it that match, outermost first. */
    public static <T extends ASTNode> List<T> find(ASTNode root, Class<T> type, Predicate<T> wanted) {
        List<T> found = new ArrayList<>();
        root.accept(new ASTVisitor() {
            @Override
            public void preVisit(ASTNode node) {
                if (type.isInstance(node) && wanted.test(type.cast(node))) {
                    found.add(type.cast(node));
                }
            }
        });
        return found;
    }

    /** With an enum's constants first. */
    public static List<BodyDeclaration> membersOf(AbstractTypeDeclaration type) {
        List<BodyDeclaration> members = type instanceof EnumDeclaration enumeration
                ? of(enumeration.enumConstants(), BodyDeclaration.class)
                : new ArrayList<>();
        members.addAll(of(type.bodyDeclarations(), BodyDeclaration.class));
        return members;
    }

    /** Moves to the next token, even one that the public scanner has no name for, as in {@code import module}. */
    public static boolean advances(IScanner scanner) {
        try {
            return scanner.getNextToken() != ITerminalSymbols.TokenNameEOF;
        } catch (InvalidInputException unnamedToken) {
            return true;
        }
    }
}
