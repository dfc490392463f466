package dev.barbell.source.compare;

import dev.barbell.model.change.Edit;
import dev.barbell.model.change.Edit.Kind;
import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.BooleanLiteral;
import org.eclipse.jdt.core.dom.CharacterLiteral;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.Initializer;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.NumberLiteral;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.StringLiteral;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.jspecify.annotations.Nullable;

/** Pairs the classes and members of two versions of a file by name, and compares each pair. */
final class TypeDiff {
    private final JavaText old;
    private final JavaText now;
    private final Set<String> rebound;
    private final List<Edit> edits = new ArrayList<>();

    TypeDiff(JavaText old, JavaText now) {
        this.old = old;
        this.now = now;
        rebound = old.imports().reboundIn(now.imports());
    }

    List<Edit> edits() {
        compareTypes(old.types(), now.types());
        if (old.imports().swapsWildcardsIn(now.imports())) {
            edits.add(old.wholeFile());
        }
        return edits;
    }

    private void compareTypes(List<? extends BodyDeclaration> before, List<? extends BodyDeclaration> after) {
        Function<AbstractTypeDeclaration, String> name = type -> type.getName().getIdentifier();
        Map<String, AbstractTypeDeclaration> later = index(after, AbstractTypeDeclaration.class, name);
        index(before, AbstractTypeDeclaration.class, name).forEach((key, type) -> {
            AbstractTypeDeclaration same = later.remove(key);
            if (same == null) {
                edits.add(Edit.of(Kind.DECLARATION, key, ""));
            } else {
                compareType(key, type, same);
            }
        });
        later.keySet().forEach(added -> edits.add(Edit.of(Kind.SIGNATURE, added, "")));
    }

    private static <T> Map<String, T> index(
            List<? extends BodyDeclaration> members, Class<T> type, Function<T, String> key) {
        Map<String, T> index = new LinkedHashMap<>();
        for (BodyDeclaration member : members) {
            if (type.isInstance(member)) {
                String unique = key.apply(type.cast(member));
                while (index.containsKey(unique)) {
                    unique += "'";
                }
                index.put(unique, type.cast(member));
            }
        }
        return index;
    }

    private void compareType(String name, AbstractTypeDeclaration before, AbstractTypeDeclaration after) {
        List<BodyDeclaration> oldMembers = AstNodes.membersOf(before);
        List<BodyDeclaration> newMembers = AstNodes.membersOf(after);
        if (differ(head(old, before, oldMembers), head(now, after, newMembers))) {
            edits.add(Edit.of(Kind.DECLARATION, name, ""));
        }
        compareFields(name, fields(oldMembers), fields(newMembers));
        Map<String, MethodDeclaration> later = index(newMembers, MethodDeclaration.class, method -> keyOf(now, method));
        index(oldMembers, MethodDeclaration.class, method -> keyOf(old, method))
                .forEach((key, method) -> compareMethod(name, method, later.remove(key)));
        later.values().forEach(added -> edits.add(cameOrWent(name, added)));
        compareTypes(oldMembers, newMembers);
    }

    private static List<String> head(JavaText text, AbstractTypeDeclaration type, List<BodyDeclaration> members) {
        List<String> tokens = text.tokens().without(type, members);
        tokens.removeAll(Set.of(";", ","));
        return tokens;
    }

    private boolean differ(List<String> before, List<String> after) {
        return !before.equals(after) || !Collections.disjoint(rebound, before);
    }

    private static String keyOf(JavaText text, MethodDeclaration method) {
        return JavaText.nameOf(method)
                + AstNodes.of(method.parameters(), SingleVariableDeclaration.class).stream()
                        .map(parameter -> text.tokens().of(parameter.getType()) + (parameter.isVarargs() ? "..." : ""))
                        .toList();
    }

    private static Edit cameOrWent(String type, MethodDeclaration method) {
        boolean isHelper = Modifier.isPrivate(method.getModifiers())
                && !method.isConstructor()
                && JavaText.annotationsOf(method).isEmpty()
                && !method.getName().getIdentifier().matches("(read|write)(Object|Resolve|Replace)");
        return Edit.of(isHelper ? Kind.PRIVATE_METHOD : Kind.SIGNATURE, type, JavaText.nameOf(method));
    }

    /** Whether it is a field without annotations whose value, if it has one, is a literal. */
    private static boolean isInert(@Nullable BodyDeclaration member) {
        return member instanceof FieldDeclaration field
                && JavaText.annotationsOf(field).isEmpty()
                && field.fragments().size() == 1
                && AstNodes.find(
                                field,
                                Expression.class,
                                part -> part.getLocationInParent() == VariableDeclarationFragment.INITIALIZER_PROPERTY)
                        .stream()
                        .allMatch(value -> value instanceof NumberLiteral
                                || value instanceof StringLiteral
                                || value instanceof CharacterLiteral
                                || value instanceof BooleanLiteral
                                || value instanceof NullLiteral);
    }

    /** Whether they differ only in the statements of lambdas and anonymous classes, which have probes. */
    private boolean differOnlyInStatements(BodyDeclaration was, BodyDeclaration is) {
        return !(was instanceof Initializer)
                && EnclosingTokens.of(was, old.tokens())
                        .tokens()
                        .equals(EnclosingTokens.of(is, now.tokens()).tokens())
                && Collections.disjoint(rebound, old.tokens().of(was));
    }

    private static Map<String, BodyDeclaration> fields(List<BodyDeclaration> members) {
        return index(
                members.stream()
                        .filter(member ->
                                !(member instanceof MethodDeclaration || member instanceof AbstractTypeDeclaration))
                        .toList(),
                BodyDeclaration.class,
                TypeDiff::nameOfField);
    }

    private static String nameOfField(BodyDeclaration member) {
        if (member instanceof FieldDeclaration field) {
            return AstNodes.of(field.fragments(), VariableDeclarationFragment.class)
                    .get(0)
                    .getName()
                    .getIdentifier();
        }
        return member instanceof EnumConstantDeclaration constant
                ? constant.getName().getIdentifier()
                : "";
    }

    /** Their order counts, as it is that of their initialization and of an enum's ordinals. */
    private void compareFields(String type, Map<String, BodyDeclaration> before, Map<String, BodyDeclaration> after) {
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .forEach(key -> {
                    BodyDeclaration was = before.get(key);
                    BodyDeclaration is = after.get(key);
                    String name = key.replace("'", "");
                    if (was == null || is == null) {
                        edits.add(Edit.of(isInert(was) || isInert(is) ? Kind.FIELD : Kind.DECLARATION, type, name));
                    } else if (differOnlyInStatements(was, is)) {
                        // No line runs whenever such a body does, so an edit without a statement beside it has none.
                        new StatementDiff(old, now, type, name, edits).compareInside(was, is, 0);
                    } else if (differ(old.tokens().of(was), now.tokens().of(is))) {
                        edits.add(Edit.of(Kind.DECLARATION, type, name));
                        new StatementDiff(old, now, type, name, edits)
                                .compareInside(was, is, old.line(AstNodes.start(was)));
                    }
                });
        if (!before.keySet().stream()
                .filter(after::containsKey)
                .toList()
                .equals(after.keySet().stream().filter(before::containsKey).toList())) {
            edits.add(Edit.of(Kind.DECLARATION, type, ""));
        }
    }

    private void compareMethod(String type, MethodDeclaration before, @Nullable MethodDeclaration after) {
        String name = JavaText.nameOf(before);
        int line = old.line(AstNodes.start(before.getName()));

        Edit whole = new Edit(
                Kind.STATEMENTS, type, name, line, old.line(AstNodes.end(before) - 1), StatementDiff.sizeOf(before));
        if (after == null) {
            edits.add(whole);
            edits.add(cameOrWent(type, before));
            return;
        }
        if (differ(head(old, before), head(now, after)) || differ(delegation(old, before), delegation(now, after))) {
            edits.add(new Edit(Kind.INSERTION, type, name, line, line, 1));
            edits.add(Edit.of(Kind.SIGNATURE, type, name));
        }
        new StatementDiff(old, now, type, name, edits).compareInside(before, after, line);
        Set<String> stillUsed = new HashSet<>(rebound);
        stillUsed.retainAll(old.tokens().of(before));
        if (!Collections.disjoint(stillUsed, now.tokens().of(after))) {
            edits.add(whole);
        }
    }

    /** Without what makes no difference to the compiled code. */
    private static List<String> head(JavaText text, MethodDeclaration method) {
        List<ASTNode> idle = new ArrayList<>(JavaText.annotationsOf(method).stream()
                .filter(annotation -> Set.of("Override", "SuppressWarnings")
                        .contains(annotation.getTypeName().getFullyQualifiedName()))
                .toList());
        AstNodes.of(method.parameters(), SingleVariableDeclaration.class)
                .forEach(parameter -> idle.addAll(AstNodes.find(parameter, Modifier.class, Modifier::isFinal)));
        Stream.ofNullable(method.getBody()).forEach(idle::add);
        return text.tokens().without(method, idle);
    }

    /** A call to another constructor runs before the first probe, and may throw. */
    private static List<String> delegation(JavaText text, MethodDeclaration method) {
        return Stream.ofNullable(method.getBody())
                .flatMap(body -> AstNodes.of(body.statements(), Statement.class).stream())
                .filter(statement ->
                        statement instanceof ConstructorInvocation || statement instanceof SuperConstructorInvocation)
                .flatMap(call -> text.tokens().of(call).stream())
                .toList();
    }
}
