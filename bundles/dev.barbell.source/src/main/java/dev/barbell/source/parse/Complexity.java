package dev.barbell.source.parse;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.Type;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/** The unique complexity metric of a method: its operators and operands, and for each line a cognitive weight. */
final class Complexity extends ASTVisitor {
    private static final int SEQUENCE = 1;
    private static final int BRANCH_OR_CALL = 2;
    private static final int SWITCH_LOOP_OR_RECURSION = 3;
    private static final int CONCURRENCY_OR_EXCEPTION = 4;

    private final MethodDeclaration method;
    private final FileScan file;
    private final Map<Integer, Integer> weightByLine = new HashMap<>();
    private int operatorsAndOperands;

    private Complexity(MethodDeclaration method, FileScan file) {
        this.method = method;
        this.file = file;
    }

    static int of(MethodDeclaration method, FileScan file) {
        Complexity complexity = new Complexity(method, file);
        method.getBody().accept(complexity);
        return complexity.operatorsAndOperands
                + complexity.weightByLine.values().stream()
                        .mapToInt(Integer::intValue)
                        .sum();
    }

    @Override
    public boolean preVisit2(ASTNode node) {
        if (node instanceof Type || node instanceof Annotation) {
            return false;
        }
        int count = operatorsAndOperands(node);
        operatorsAndOperands += count;
        if (count > 0
                || node instanceof CatchClause
                || (node instanceof Statement && !(node instanceof Block))
                || weight(node) > SEQUENCE) {
            weightByLine.merge(
                    file.line(node instanceof MethodInvocation call ? call.getName() : node), weight(node), Math::max);
        }
        return true;
    }

    private static int operatorsAndOperands(ASTNode node) {
        return switch (node.getNodeType()) {
            case ASTNode.SIMPLE_NAME ->
                ((SimpleName) node).resolveBinding() instanceof IVariableBinding
                                || node.getLocationInParent() == MethodInvocation.NAME_PROPERTY
                        ? 1
                        : 0;
            case ASTNode.INFIX_EXPRESSION ->
                1 + ((InfixExpression) node).extendedOperands().size();
            case ASTNode.VARIABLE_DECLARATION_FRAGMENT ->
                ((VariableDeclarationFragment) node).getInitializer() == null ? 0 : 1;
            case ASTNode.NUMBER_LITERAL,
                    ASTNode.BOOLEAN_LITERAL,
                    ASTNode.CHARACTER_LITERAL,
                    ASTNode.STRING_LITERAL,
                    ASTNode.TEXT_BLOCK,
                    ASTNode.NULL_LITERAL,
                    ASTNode.TYPE_LITERAL,
                    ASTNode.THIS_EXPRESSION,
                    ASTNode.PREFIX_EXPRESSION,
                    ASTNode.POSTFIX_EXPRESSION,
                    ASTNode.ASSIGNMENT,
                    ASTNode.CONDITIONAL_EXPRESSION,
                    ASTNode.INSTANCEOF_EXPRESSION,
                    ASTNode.PATTERN_INSTANCEOF_EXPRESSION,
                    ASTNode.CAST_EXPRESSION,
                    ASTNode.CLASS_INSTANCE_CREATION,
                    ASTNode.ARRAY_CREATION,
                    ASTNode.ARRAY_ACCESS -> 1;
            default -> 0;
        };
    }

    private int weight(ASTNode node) {
        return switch (node.getNodeType()) {
            case ASTNode.METHOD_INVOCATION ->
                isRecursive((MethodInvocation) node) ? SWITCH_LOOP_OR_RECURSION : BRANCH_OR_CALL;
            case ASTNode.IF_STATEMENT,
                    ASTNode.CONDITIONAL_EXPRESSION,
                    ASTNode.CLASS_INSTANCE_CREATION,
                    ASTNode.SUPER_METHOD_INVOCATION,
                    ASTNode.CONSTRUCTOR_INVOCATION,
                    ASTNode.SUPER_CONSTRUCTOR_INVOCATION -> BRANCH_OR_CALL;
            case ASTNode.SWITCH_STATEMENT,
                    ASTNode.SWITCH_EXPRESSION,
                    ASTNode.FOR_STATEMENT,
                    ASTNode.ENHANCED_FOR_STATEMENT,
                    ASTNode.WHILE_STATEMENT,
                    ASTNode.DO_STATEMENT -> SWITCH_LOOP_OR_RECURSION;
            case ASTNode.SYNCHRONIZED_STATEMENT, ASTNode.TRY_STATEMENT, ASTNode.CATCH_CLAUSE, ASTNode.THROW_STATEMENT ->
                CONCURRENCY_OR_EXCEPTION;
            default -> SEQUENCE;
        };
    }

    private boolean isRecursive(MethodInvocation call) {
        IMethodBinding called = call.resolveMethodBinding();
        return called != null && called.getMethodDeclaration().isEqualTo(method.resolveBinding());
    }
}
