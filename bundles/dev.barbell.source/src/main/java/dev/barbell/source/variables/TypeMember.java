package dev.barbell.source.variables;

import dev.barbell.model.program.Method;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.Bindings;
import dev.barbell.source.parse.ResolvedUnit;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.EnumDeclaration;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Initializer;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A method of a top-level or member type, or that type's static or instance initializers. Local and anonymous classes
 * are part of it.
 *
 * @param method absent for initializers
 */
record TypeMember(
        String className,
        String key,
        List<BodyDeclaration> parts,
        @Nullable MethodDeclaration method) {
    static List<TypeMember> in(ResolvedUnit unit) {
        List<TypeMember> members = new ArrayList<>();
        AstNodes.of(unit.tree().types(), AbstractTypeDeclaration.class).forEach(type -> add(type, unit, members));
        return members;
    }

    private static void add(AbstractTypeDeclaration type, ResolvedUnit unit, List<TypeMember> members) {
        ITypeBinding binding = type.resolveBinding();
        if (binding == null) {
            return;
        }
        String className = Bindings.nameOf(binding);
        List<BodyDeclaration> statics = new ArrayList<>(
                type instanceof EnumDeclaration enumeration
                        ? AstNodes.of(enumeration.enumConstants(), BodyDeclaration.class)
                        : List.of());
        List<BodyDeclaration> instance = new ArrayList<>();
        for (BodyDeclaration part : AstNodes.of(type.bodyDeclarations(), BodyDeclaration.class)) {
            if (unit.isStandIn(part)) {
                continue;
            }
            if (part instanceof AbstractTypeDeclaration nested) {
                add(nested, unit, members);
            } else if (part instanceof MethodDeclaration method
                    && method.getBody() != null
                    && method.resolveBinding() != null) {
                members.add(
                        new TypeMember(className, Bindings.keyOf(method.resolveBinding()), List.of(method), method));
            } else if (part instanceof FieldDeclaration || part instanceof Initializer) {
                (binding.isInterface() || Modifier.isStatic(part.getModifiers()) ? statics : instance).add(part);
            }
        }
        members.add(new TypeMember(className, className + "#" + Method.STATIC_INITIALIZER, statics, null));
        members.add(new TypeMember(className, className + "#" + Method.INSTANCE_INITIALIZER, instance, null));
    }

    <T extends ASTNode> List<T> find(Class<T> type) {
        return parts.stream()
                .flatMap(part -> AstNodes.find(part, type, node -> true).stream())
                .toList();
    }
}
