package dev.barbell.source.compare;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.NodeFinder;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;

/** The runs of lines in which two versions of a Java file differ, in more than comments and layout. */
public final class TextDiff {
    /** Both are counted from 1. Where code is only missing, they are those of the code around the gap. */
    public record Lines(int first, int last) {}

    /** A method or, if that is empty, a class. Both are empty outside any class. */
    public record Member(String type, String method) {
        /** As in {@code Parser.next}. */
        @Override
        public String toString() {
            return method.isEmpty() ? type : type + "." + method;
        }
    }

    /**
     * Putting {@code replaced} between the two positions of the later text undoes it.
     *
     * @param member the one in which it starts
     * @param fields the names of those whose declarations it touches
     */
    public record Hunk(
            Lines before, Lines after, Member member, List<String> fields, int start, int end, String replaced) {}

    /** A version as its lines of code. It is cut only between tokens, so never within a comment or a text block. */
    private static final class CodeLines implements IRangeComparator {
        private final String text;
        private final IntUnaryOperator lineAt;
        private final List<List<String>> tokensByLine = new ArrayList<>();
        private final List<Integer> starts = new ArrayList<>();
        private final List<Integer> ends = new ArrayList<>();

        CodeLines(String text) {
            this.text = text;
            lineAt = LineMap.linesOf(text);
            Tokens tokens = new Tokens(text);
            for (int i = 0; i < tokens.all().size(); i++) {
                int start = tokens.startOf(i);
                if (i == 0 || lineAt.applyAsInt(start) != lineAt.applyAsInt(Iterables.getLast(starts))) {
                    tokensByLine.add(new ArrayList<>());
                    starts.add(start);
                    ends.add(start);
                }
                Iterables.getLast(tokensByLine).add(tokens.all().get(i));
                ends.set(ends.size() - 1, start + tokens.all().get(i).length());
            }
        }

        int start(int index) {
            return index < starts.size() ? starts.get(index) : Iterables.getLast(ends, 0);
        }

        int end(int from, int to) {
            return from == to ? start(from) : ends.get(to - 1);
        }

        Lines lines(int from, int to) {
            return new Lines(
                    lineAt.applyAsInt(start(from == to ? Math.max(0, from - 1) : from)),
                    lineAt.applyAsInt(end(from, to)));
        }

        List<String> tokens(int from, int to) {
            return tokensByLine.subList(from, to).stream().flatMap(List::stream).toList();
        }

        @Override
        public int getRangeCount() {
            return tokensByLine.size();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return tokensByLine.get(index).equals(((CodeLines) other).tokensByLine.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    private TextDiff() {}

    /** In the order of the file. */
    public static List<Hunk> hunks(String before, String after) {
        CodeLines old = new CodeLines(before);
        CodeLines now = new CodeLines(after);
        if (old.tokens(0, old.getRangeCount()).equals(now.tokens(0, now.getRangeCount()))) {
            return List.of();
        }
        CompilationUnit unit = JavaText.parse(after);
        List<Hunk> hunks = new ArrayList<>();
        for (RangeDifference range : RangeDifferencer.findDifferences(old, now)) {
            int from = range.rightStart();
            if (!old.tokens(range.leftStart(), range.leftEnd()).equals(now.tokens(from, range.rightEnd()))) {
                hunks.add(new Hunk(
                        old.lines(range.leftStart(), range.leftEnd()),
                        now.lines(from, range.rightEnd()),
                        memberAt(unit, now.start(from)),
                        fieldsIn(unit, now.start(from), now.end(from, range.rightEnd())),
                        now.start(from),
                        now.end(from, range.rightEnd()),
                        old.text.substring(old.start(range.leftStart()), old.end(range.leftStart(), range.leftEnd()))));
            }
        }
        return hunks;
    }

    /** The later text without some of its hunks. */
    public static String undo(String after, Collection<Hunk> hunks) {
        StringBuilder text = new StringBuilder(after);
        hunks.stream()
                .sorted(Comparator.comparingInt(Hunk::start)
                        .thenComparingInt(Hunk::end)
                        .reversed())
                .forEach(hunk -> text.replace(hunk.start(), hunk.end(), " " + hunk.replaced() + " "));
        return text.toString();
    }

    private static List<String> fieldsIn(CompilationUnit unit, int start, int end) {
        List<String> names = new ArrayList<>();
        unit.accept(new ASTVisitor() {
            @Override
            public boolean preVisit2(ASTNode node) {
                boolean touched = node.getStartPosition() < end && start < node.getStartPosition() + node.getLength();
                if (touched
                        && node instanceof VariableDeclarationFragment field
                        && node.getParent() instanceof FieldDeclaration) {
                    names.add(field.getName().getIdentifier());
                }
                return touched;
            }
        });
        return names;
    }

    private static Member memberAt(CompilationUnit unit, int position) {
        String method = "";
        for (ASTNode node = NodeFinder.perform(unit, position, 1); node != null; node = node.getParent()) {
            if (node instanceof MethodDeclaration declaration) {
                method = declaration.getName().getIdentifier();
            } else if (node instanceof AbstractTypeDeclaration type) {
                return new Member(type.getName().getIdentifier(), method);
            }
        }
        return new Member("", "");
    }
}
