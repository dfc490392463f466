package dev.barbell.source.compare;

import dev.barbell.model.change.Edit;
import dev.barbell.model.change.Edit.Kind;
import dev.barbell.source.parse.AstNodes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.TypeDeclarationStatement;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;

/**
 * Finds the innermost statements of a member that differ. A test that ran none of those that it reports takes the same
 * steps in both versions.
 */
record StatementDiff(JavaText old, JavaText now, String type, String member, List<Edit> edits) {
    /** Longer lists than this product allows count as changed throughout. */
    private static final long MOST_PAIRS = 4_000_000;

    /** {@code line} has the statement or the method's name that runs whenever anything in the older node does. */
    void compareInside(ASTNode before, ASTNode after, int line) {
        List<List<Statement>> was = EnclosingTokens.of(before, old.tokens()).holes();
        List<List<Statement>> is = EnclosingTokens.of(after, now.tokens()).holes();
        for (int i = 0; was.size() == is.size() && i < was.size(); i++) {
            compareLists(was.get(i), is.get(i), line);
        }
    }

    /** Keeps a longest common subsequence, and compares the gaps. */
    private void compareLists(List<Statement> before, List<Statement> after, int line) {
        List<List<String>> was = before.stream().map(old.tokens()::of).toList();
        List<List<String>> is = after.stream().map(now.tokens()::of).toList();
        if (was.equals(is)) {
            return;
        }
        int gapBefore = 0;
        int gapAfter = 0;
        if ((long) was.size() * is.size() <= MOST_PAIRS) {
            int[][] common = commonLengths(was, is);
            for (int i = 0, j = 0; i < was.size() && j < is.size(); ) {
                if (was.get(i).equals(is.get(j))) {
                    compareGap(before, gapBefore, i, after.subList(gapAfter, j), line);
                    gapBefore = ++i;
                    gapAfter = ++j;
                } else if (common[i + 1][j] >= common[i][j + 1]) {
                    i++;
                } else {
                    j++;
                }
            }
        }
        compareGap(before, gapBefore, before.size(), after.subList(gapAfter, after.size()), line);
    }

    private static int[][] commonLengths(List<List<String>> was, List<List<String>> is) {
        int[][] common = new int[was.size() + 1][is.size() + 1];
        for (int i = was.size() - 1; i >= 0; i--) {
            for (int j = is.size() - 1; j >= 0; j--) {
                common[i][j] = was.get(i).equals(is.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        return common;
    }

    /** The statements of {@code list} in a range have given way to {@code added}. */
    private void compareGap(List<Statement> list, int from, int to, List<Statement> added, int line) {
        if (Stream.concat(list.subList(from, to).stream(), added.stream()).anyMatch(StatementDiff::bearsOnSiblings)) {
            edits.add(new Edit(Kind.STATEMENTS, type, member, line, line, 1));
        }
        int next = 0;
        for (int i = from; i < to; i++) {
            Statement before = list.get(i);
            int kin = IntStream.range(next, added.size())
                    .filter(j -> added.get(j).getNodeType() == before.getNodeType())
                    .findFirst()
                    .orElse(-1);
            if (kin < 0) {
                replace(list, i, 0, line);
            } else {
                insert(list, i, added.subList(next, kin), line);
                compare(list, i, added.get(kin), line);
                next = kin + 1;
            }
        }
        insert(list, to, added.subList(next, added.size()), line);
    }

    /** A label decides where control enters, and a class or a variable of a switch is in scope past it. */
    private static boolean bearsOnSiblings(Statement statement) {
        return statement instanceof SwitchCase
                || statement instanceof TypeDeclarationStatement
                || (statement instanceof VariableDeclarationStatement && !(statement.getParent() instanceof Block));
    }

    private void compare(List<Statement> list, int index, Statement after, int line) {
        Statement before = list.get(index);
        EnclosingTokens was = EnclosingTokens.of(before, old.tokens());
        EnclosingTokens is = EnclosingTokens.of(after, now.tokens());
        if (was.holes().isEmpty() || was.holes().size() != is.holes().size()) {
            replace(list, index, sizeOf(after), line);
            return;
        }
        int start = isCounted(before) ? old.line(AstNodes.start(before)) : anchor(list, index, line);
        if (!was.tokens().equals(is.tokens())) {
            edits.add(new Edit(Kind.STATEMENTS, type, member, start, start, 2));
        }
        compareInside(before, after, start);
    }

    private void replace(List<Statement> list, int index, int added, int line) {
        Statement gone = list.get(index);
        if (isCounted(gone)) {
            edits.add(new Edit(
                    Kind.STATEMENTS,
                    type,
                    member,
                    old.line(AstNodes.start(gone)),
                    old.line(AstNodes.end(gone) - 1),
                    sizeOf(gone) + added));
        } else {
            int anchor = anchor(list, index, line);
            edits.add(new Edit(Kind.INSERTION, type, member, anchor, anchor, sizeOf(gone) + added));
        }
    }

    private void insert(List<Statement> list, int index, List<Statement> added, int line) {
        if (!added.isEmpty()) {
            int anchor = anchor(list, index, line);
            edits.add(new Edit(
                    Kind.INSERTION,
                    type,
                    member,
                    anchor,
                    anchor,
                    added.stream().mapToInt(StatementDiff::sizeOf).sum()));
        }
    }

    /** The line of a statement that has run, or is about to, whenever control is in front of the index. */
    private int anchor(List<Statement> list, int index, int line) {
        if (index < list.size() && isCounted(list.get(index))) {
            return old.line(AstNodes.start(list.get(index)));
        }
        return index > 0 && isCounted(list.get(index - 1)) ? old.line(AstNodes.start(list.get(index - 1))) : line;
    }

    /** Whether a counter moves when it starts. */
    private static boolean isCounted(Statement statement) {
        return AstNodes.isExecuted(statement)
                && !(statement instanceof ConstructorInvocation || statement instanceof SuperConstructorInvocation);
    }

    static int sizeOf(ASTNode code) {
        return Math.max(
                1,
                AstNodes.find(code, Statement.class, inner -> !(inner instanceof Block))
                        .size());
    }
}
