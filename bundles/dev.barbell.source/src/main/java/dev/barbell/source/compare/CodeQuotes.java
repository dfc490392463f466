package dev.barbell.source.compare;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.StringLiteral;

/** Finds the code of one Java file that a line and a column stand for, to show it to the user. */
public final class CodeQuotes {
    private static final int LONGEST = 60;

    /** An operator as it is written, and the expression that it joins. */
    public record Operation(String operator, String code) {}

    private final String text;
    private final CompilationUnit unit;
    private final ListMultimap<Integer, Expression> expressionsByLine = ArrayListMultimap.create();

    public CodeQuotes(String text) {
        this.text = text;
        unit = JavaText.parse(text);
        // Inner expressions come first, as they do in the compiled code.
        unit.accept(new ASTVisitor() {
            @Override
            public void postVisit(ASTNode node) {
                if (node instanceof Expression expression) {
                    expressionsByLine.put(unit.getLineNumber(node.getStartPosition()), expression);
                }
            }
        });
    }

    /** The outermost one that starts there and is a condition, or else the source of a for-each. Both count from 1. */
    public Optional<String> conditionAt(int line, int column) {
        return Lists.reverse(expressionsByLine.get(line)).stream()
                .filter(expression -> unit.getColumnNumber(expression.getStartPosition()) + 1 == column
                        && expression.getLocationInParent().getId().equals("expression")
                        && !(expression.getParent() instanceof ExpressionStatement)
                        && !(expression instanceof ConditionalExpression))
                .findFirst()
                .map(this::codeOf);
    }

    /** The binary operators of the expressions that start on a line, but for those that join a string literal. */
    public List<Operation> operationsOn(int line) {
        List<Operation> operations = new ArrayList<>();
        for (Expression expression : expressionsByLine.get(line)) {
            if (expression instanceof InfixExpression infix
                    && !(infix.getLeftOperand() instanceof StringLiteral)
                    && !(infix.getRightOperand() instanceof StringLiteral)) {
                operations.addAll(Collections.nCopies(
                        1 + infix.extendedOperands().size(),
                        new Operation(infix.getOperator().toString(), codeOf(infix))));
            } else if (expression instanceof Assignment assignment
                    && assignment.getOperator() != Assignment.Operator.ASSIGN) {
                operations.add(new Operation(assignment.getOperator().toString(), codeOf(assignment)));
            }
        }
        return operations;
    }

    /** Empty if there is no such line. */
    public String line(int line) {
        int start = unit.getPosition(line, 0);
        int next = unit.getPosition(line + 1, 0);
        return start < 0 ? "" : shortened(text.substring(start, next < 0 ? text.length() : next));
    }

    private String codeOf(ASTNode node) {
        return shortened(text.substring(node.getStartPosition(), node.getStartPosition() + node.getLength()));
    }

    private static String shortened(String code) {
        return Ascii.truncate(code.strip().replaceAll("\\s+", " "), LONGEST, "…");
    }
}
