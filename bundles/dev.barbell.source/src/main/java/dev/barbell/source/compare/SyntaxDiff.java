package dev.barbell.source.compare;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.model.coverage.KeptLines;
import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchCase;

/**
 * Compares two versions of a Java file statement by statement, each only with those in the same place. A diff of the
 * text would take a new statement for an old one that looks alike.
 */
public final class SyntaxDiff {
    /** The roles of a statement's parts say the same. */
    private static final Set<String> JOINERS = Set.of("else", "finally");

    /**
     * A declaration, a statement, a {@code catch} or the body of a lambda.
     *
     * @param kind with its role in its parent, such as that of an {@code else}
     * @param tokens those that are in none of its parts
     * @param lines those of its tokens, without the labels of a switch and closing braces, which nothing counts
     */
    private record Part(String kind, List<String> tokens, List<Integer> lines, boolean isMember, List<Part> parts) {
        String code() {
            return kind + tokens;
        }
    }

    private record Pair(Part before, Part after) {}

    private final List<Pair> same = new ArrayList<>();
    private final BitSet gone = new BitSet();
    private final BitSet changed = new BitSet();

    public SyntaxDiff(String before, String after) {
        compare(new Reader(before).file(), new Reader(after).file());
    }

    /** The lines of the later text that have new or changed code. */
    public BitSet changedLines() {
        return changed;
    }

    /** Lines that have the same statements in the same order in both, however they are laid out. */
    public KeptLines keptLines() {
        BitSet before = (BitSet) gone.clone();
        BitSet after = (BitSet) changed.clone();
        Predicate<Pair> sharesALine = pair -> pair.before().lines().stream().anyMatch(before::get)
                || pair.after().lines().stream().anyMatch(after::get);
        List<Pair> left = new ArrayList<>(same);
        for (List<Pair> lost = left.stream().filter(sharesALine).toList();
                !lost.isEmpty();
                lost = left.stream().filter(sharesALine).toList()) {
            left.removeIf(sharesALine);
            for (Pair pair : lost) {
                pair.before().lines().forEach(before::set);
                pair.after().lines().forEach(after::set);
            }
        }
        return new KeptLines(line -> !before.get(line), line -> !after.get(line));
    }

    private void compare(Part before, Part after) {
        if (before.tokens().equals(after.tokens())) {
            same.add(new Pair(before, after));
        } else {
            before.lines().forEach(gone::set);
            after.lines().forEach(changed::set);
        }
        compareInAnyOrder(
                before.parts().stream().filter(Part::isMember).toList(),
                after.parts().stream().filter(Part::isMember).toList());
        List<Part> old =
                before.parts().stream().filter(part -> !part.isMember()).toList();
        List<Part> now = after.parts().stream().filter(part -> !part.isMember()).toList();
        for (RangeDifference range : RangeDifferencer.findRanges(
                new LineMap.Ranges(old.stream().map(Part::code).toList()),
                new LineMap.Ranges(now.stream().map(Part::code).toList()))) {
            compareInAnyOrder(
                    old.subList(range.leftStart(), range.leftEnd()), now.subList(range.rightStart(), range.rightEnd()));
        }
    }

    /** Pairs those with the same code, and then those whose heads look most like edits of each other. */
    private void compareInAnyOrder(List<Part> before, List<Part> after) {
        List<Part> old = new ArrayList<>(before);
        List<Part> now = new ArrayList<>(after);
        for (Function<Part, String> likeness :
                List.<Function<Part, String>>of(Part::code, SyntaxDiff::nameOf, Part::kind)) {
            ListMultimap<String, Part> open = LinkedListMultimap.create(Multimaps.index(now, likeness::apply));
            old.removeIf(part -> {
                List<Part> alike = open.get(likeness.apply(part));
                boolean isPaired = !alike.isEmpty();
                if (isPaired) {
                    compare(part, alike.remove(0));
                }
                return isPaired;
            });
            now = new ArrayList<>(open.values());
        }
        old.forEach(part -> mark(part, gone));
        now.forEach(part -> mark(part, changed));
    }

    /** For a method, the word before its last opening parenthesis. */
    private static String nameOf(Part part) {
        return part.kind()
                + (part.isMember() ? part.tokens().get(Math.max(0, part.tokens().lastIndexOf("(") - 1)) : "");
    }

    private static void mark(Part part, BitSet lines) {
        part.lines().forEach(lines::set);
        part.parts().forEach(inner -> mark(inner, lines));
    }

    private static final class Reader {
        private final Tokens tokens;
        private final IntUnaryOperator lineAt;
        private final CompilationUnit unit;

        Reader(String text) {
            tokens = new Tokens(text);
            lineAt = LineMap.linesOf(text);
            unit = JavaText.parse(text);
        }

        Part file() {
            return new Part(
                    "",
                    List.of(),
                    List.of(),
                    false,
                    AstNodes.of(unit.types(), ASTNode.class).stream()
                            .map(type -> read(type, ""))
                            .toList());
        }

        private Part read(ASTNode node, String role) {
            List<Part> parts = new ArrayList<>();
            BitSet own = new BitSet();
            own.set(tokens.indexOf(AstNodes.start(node)), tokens.indexOf(AstNodes.end(node)));
            BitSet labels = new BitSet();
            String label = "";
            for (ASTNode child : partsOf(node)) {
                if (child instanceof SwitchCase) {
                    // The labels stay with their switch, whose branches they are.
                    label = tokens.of(child).toString();
                    labels.set(tokens.indexOf(AstNodes.start(child)), tokens.indexOf(AstNodes.end(child)));
                    continue;
                }
                own.clear(tokens.indexOf(AstNodes.start(child)), tokens.indexOf(AstNodes.end(child)));
                String childRole = child.getLocationInParent().getId() + label;
                // Braces around one statement change nothing.
                List<ASTNode> inner = child instanceof Block block && !(child.getParent() instanceof LambdaExpression)
                        ? AstNodes.of(block.statements(), ASTNode.class)
                        : List.of(child);
                inner.forEach(each -> parts.add(read(each, childRole)));
            }
            int[] indexes = own.stream()
                    .filter(index -> !JOINERS.contains(tokens.all().get(index)))
                    .toArray();
            boolean isMember = (node instanceof MethodDeclaration || node instanceof AbstractTypeDeclaration)
                    && (node.getParent() instanceof AbstractTypeDeclaration
                            || node.getParent() instanceof CompilationUnit);
            return new Part(
                    role + node.getNodeType(),
                    IntStream.of(indexes).mapToObj(tokens.all()::get).toList(),
                    IntStream.of(indexes)
                            .filter(index -> !labels.get(index)
                                    && !tokens.all().get(index).equals("}"))
                            .map(tokens::startOf)
                            .map(lineAt)
                            .distinct()
                            .boxed()
                            .toList(),
                    isMember && indexes.length > 0,
                    parts);
        }

        private static List<ASTNode> partsOf(ASTNode parent) {
            List<ASTNode> parts = new ArrayList<>();
            parent.accept(new ASTVisitor() {
                @Override
                public boolean preVisit2(ASTNode node) {
                    boolean isPart = !node.equals(parent)
                            && (node instanceof Statement
                                    || node instanceof CatchClause
                                    || node instanceof BodyDeclaration
                                    || node.getLocationInParent() == LambdaExpression.BODY_PROPERTY);
                    if (isPart) {
                        parts.add(node);
                    }
                    return !isPart;
                }
            });
            return parts;
        }
    }
}
