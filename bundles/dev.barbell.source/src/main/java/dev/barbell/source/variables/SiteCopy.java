package dev.barbell.source.variables;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.ResolvedUnit;
import dev.barbell.source.parse.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.ArrayAccess;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.GuardedPattern;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.NumberLiteral;
import org.eclipse.jdt.core.dom.QualifiedName;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.SuperFieldAccess;
import org.eclipse.jdt.core.dom.ThisExpression;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.VariableDeclaration;
import org.jspecify.annotations.Nullable;

/** A file's copy with a site at each read of some variables. Sites only add text, and no line break. */
final class SiteCopy {
    private static final String FAULTS = "BarbellFaults";
    private static final String IMPORT = "import dev.barbell.probes.faults.BarbellFaults;";
    private static final Set<String> BOXES = Stream.of(
                    "Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double")
            .map("java.lang."::concat)
            .collect(Collectors.toSet());

    /** Text around a range of the file, for the sake of a site on that line. */
    private record Wrapping(int start, int end, String before, String after, int line) {}

    private record Insertion(int position, int order, String text) {}

    private final SourceText source;
    private final Path pathInFolder;
    private final int importPosition;
    private final List<Wrapping> wrappings = new ArrayList<>();
    private final SortedSet<Integer> finals = new TreeSet<>();

    /** Adds its sites to {@code sites}, and the variables that no site can assign to {@code unassignable}. */
    SiteCopy(ResolvedUnit unit, Set<String> variables, List<FaultSites.Site> sites, Set<String> unassignable) {
        source = unit.source();
        pathInFolder = unit.pathInFolder();
        importPosition =
                unit.tree().getPackage() == null ? 0 : AstNodes.end(unit.tree().getPackage());
        for (TypeMember member : TypeMember.in(unit)) {
            DeclaredVariables declarations = new DeclaredVariables(member, unit);
            ListMultimap<IVariableBinding, VariableUse> uses = Multimaps.index(
                    member.find(SimpleName.class).stream()
                            .flatMap(name -> VariableUse.of(name).stream())
                            .toList(),
                    VariableUse::variable);
            uses.asMap()
                    .forEach((variable, all) -> declarations
                            .idOf(variable)
                            .filter(variables::contains)
                            .ifPresent(id -> {
                                VariableDeclaration local = variable.isField()
                                        ? null
                                        : declarations
                                                .of(variable)
                                                .orElseThrow()
                                                .node();
                                boolean assigns = local != null && isAssignable(local, all);
                                if (assigns) {
                                    dropFinal(local);
                                } else if (local != null) {
                                    unassignable.add(id);
                                }
                                for (VariableUse use : all) {
                                    Optional<String> owner = isSite(use, local) ? ownerOf(use) : Optional.empty();
                                    owner.ifPresent(text -> {
                                        wrap(use, text + ", " + sites.size() + ")", assigns, unit.line(use.name()));
                                        sites.add(new FaultSites.Site(id, member.className(), unit.line(use.name())));
                                    });
                                }
                            }));
        }
    }

    /** A variable that an inner body, a guard or a {@code try} uses must stay effectively final. */
    private static boolean isAssignable(@Nullable VariableDeclaration local, Collection<VariableUse> uses) {
        return local != null
                && !(local.getParent() instanceof CatchClause)
                && local.getParent().getLocationInParent() != TryStatement.RESOURCES2_PROPERTY
                && uses.stream()
                        .allMatch(use -> DataFlow.ownerOf(use.name()).equals(DataFlow.ownerOf(local))
                                && !isResource(use)
                                && Stream.iterate((ASTNode) use.name(), Objects::nonNull, ASTNode::getParent)
                                        .noneMatch(GuardedPattern.class::isInstance));
    }

    private static boolean isResource(VariableUse use) {
        return use.expression().getLocationInParent() == TryStatement.RESOURCES2_PROPERTY;
    }

    private void dropFinal(@Nullable VariableDeclaration local) {
        ASTNode declaration = local instanceof SingleVariableDeclaration
                ? local
                : Objects.requireNonNull(local).getParent();
        AstNodes.find(
                        declaration,
                        Modifier.class,
                        modifier -> modifier.isFinal() && modifier.getParent().equals(declaration))
                .forEach(modifier -> finals.add(AstNodes.start(modifier)));
    }

    /** A rethrown exception must stay a bare name, or the compiler no longer knows its exact types. */
    private static boolean isSite(VariableUse use, @Nullable VariableDeclaration local) {
        boolean rethrown = local != null
                && local.getParent() instanceof CatchClause
                && VariableUse.withParentheses(use.expression()).getParent() instanceof ThrowStatement;
        return !rethrown
                && !isResource(use)
                && (use.mode() == VariableUse.Mode.READ
                        || (use.mode() == VariableUse.Mode.UPDATE
                                && use.variable().getType().isPrimitive()));
    }

    /** The object that has the field, in words that can be evaluated a second time. */
    private static Optional<String> ownerOf(VariableUse use) {
        if (!use.variable().isField() || Modifier.isStatic(use.variable().getModifiers())) {
            return Optional.of("null")
                    .filter(none -> use.mode() == VariableUse.Mode.READ || isRepeatable(use.expression()));
        } else if (use.expression() instanceof QualifiedName name) {
            return Optional.of(name.getQualifier().toString());
        } else if (use.expression() instanceof FieldAccess access) {
            return Optional.of(access.getExpression())
                    .filter(SiteCopy::isRepeatable)
                    .map(ASTNode::toString);
        } else if (use.expression() instanceof SuperFieldAccess access) {
            return Optional.of(access.getQualifier() == null ? "this" : access.getQualifier() + ".this");
        }
        return implicitOwnerOf(use);
    }

    private static boolean isRepeatable(Expression expression) {
        return expression instanceof Name
                || expression instanceof ThisExpression
                || expression instanceof SuperFieldAccess
                || expression instanceof NumberLiteral
                || (expression instanceof FieldAccess access && isRepeatable(access.getExpression()))
                || (expression instanceof ArrayAccess element
                        && isRepeatable(element.getArray())
                        && isRepeatable(element.getIndex()));
    }

    private static Optional<String> implicitOwnerOf(VariableUse use) {
        boolean innermost = true;
        ITypeBinding declaring = use.variable().getDeclaringClass().getErasure();
        for (ASTNode outer = use.name(); outer != null; outer = outer.getParent()) {
            ITypeBinding type = outer instanceof AbstractTypeDeclaration named
                    ? named.resolveBinding()
                    : outer instanceof AnonymousClassDeclaration anonymous ? anonymous.resolveBinding() : null;
            if (type != null
                    && (type.getErasure().isEqualTo(declaring)
                            || (!Modifier.isPrivate(use.variable().getModifiers())
                                    && type.getErasure().isSubTypeCompatible(declaring)))) {
                return innermost
                        ? Optional.of("this")
                        : Optional.of(type)
                                .filter(each -> !each.isAnonymous())
                                .map(each -> each.getErasure().getName() + ".this");
            }
            innermost &= type == null;
        }
        return Optional.empty();
    }

    /** An assignment keeps the variable's own type. For a box that none does, a cast keeps {@code ?:} numeric. */
    private void wrap(VariableUse use, String rest, boolean assigns, int line) {
        ITypeBinding type = use.expression().resolveTypeBinding();
        String cast =
                type != null && BOXES.contains(type.getQualifiedName()) ? "(" + type.getQualifiedName() + ") " : "";
        String before = "(" + (assigns ? use.name() + " = " : cast) + FAULTS + ".read(";
        String after = ", " + rest + ")";
        if (use.mode() == VariableUse.Mode.READ) {
            wrappings.add(new Wrapping(
                    AstNodes.start(use.expression()), AstNodes.end(use.expression()), before, after, line));
        } else {
            ASTNode update = VariableUse.withParentheses(use.expression()).getParent();
            wrappings.add(new Wrapping(
                    AstNodes.start(update),
                    AstNodes.end(update),
                    FAULTS + ".then(" + before + use.expression() + after + ", ",
                    ")",
                    line));
        }
    }

    Path pathInFolder() {
        return pathInFolder;
    }

    boolean hasSites() {
        return !wrappings.isEmpty();
    }

    /** Takes out the sites on the lines that a compiler objects to, or all if one of those has none. */
    void giveWay(Set<Integer> lines) {
        boolean explained = wrappings.stream()
                .map(Wrapping::line)
                .collect(Collectors.toSet())
                .containsAll(lines);
        wrappings.removeIf(wrapping -> !explained || lines.contains(wrapping.line()));
    }

    String render() {
        List<Insertion> insertions = new ArrayList<>(List.of(new Insertion(importPosition, Integer.MIN_VALUE, IMPORT)));
        for (int start : finals) {
            insertions.add(new Insertion(start, 0, "/*"));
            insertions.add(new Insertion(start + "final".length(), 0, "*/"));
        }
        // At one position, ends come before starts. The longer range starts first and ends last.
        for (Wrapping wrapping : wrappings) {
            int length = wrapping.end() - wrapping.start();
            insertions.add(new Insertion(wrapping.start(), Integer.MAX_VALUE - length, wrapping.before()));
            insertions.add(new Insertion(wrapping.end(), length, wrapping.after()));
        }
        insertions.sort(Comparator.comparingInt(Insertion::position).thenComparingInt(Insertion::order));
        StringBuilder copy = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : insertions) {
            source.copy(copied, insertion.position(), copy);
            copied = insertion.position();
            copy.append(' ').append(insertion.text());
        }
        source.copy(copied, source.text().length(), copy);
        return copy.toString();
    }
}
