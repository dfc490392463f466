package dev.barbell.source.variables;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.barbell.model.reliability.Variable;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.Bindings;
import dev.barbell.source.parse.ResolvedUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.RecordDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclaration;

/** The variables that one member declares, with ids that are the same in each parse. */
final class DeclaredVariables {
    record Declared(Variable variable, VariableDeclaration node) {}

    private static final int REFERENCE_BYTES = 4;

    private final Bindings bindings;
    private final Map<IVariableBinding, Declared> declared = new LinkedHashMap<>();

    DeclaredVariables(TypeMember member, ResolvedUnit unit) {
        bindings = unit.bindings();
        Multiset<String> names = HashMultiset.create();
        for (VariableDeclaration node : member.find(VariableDeclaration.class)) {
            IVariableBinding binding = node.resolveBinding();
            if (binding == null
                    || binding.getType() == null
                    || VariableUse.isConstant(binding)
                    || unit.isStandIn(node)) {
                continue;
            }
            String name = binding.getName();
            int earlier = binding.isField() ? 0 : names.add(name, 1);
            declared.put(
                    binding.getVariableDeclaration(),
                    new Declared(
                            binding.isField()
                                    ? field(binding, node, unit)
                                    : new Variable(
                                            member.key() + "/" + name + (earlier == 0 ? "" : "~" + (earlier + 1)),
                                            name,
                                            binding.isParameter() ? Variable.Kind.PARAMETER : Variable.Kind.LOCAL,
                                            binding.getType().getErasure().getName(),
                                            sizeOf(binding.getType()),
                                            member.className(),
                                            member.key(),
                                            unit.path(),
                                            unit.line(node.getName())),
                            node));
        }
    }

    /** Those of a record's header, which no member declares. */
    static List<Variable> componentsIn(ResolvedUnit unit) {
        List<Variable> components = new ArrayList<>();
        for (RecordDeclaration type :
                AstNodes.find(unit.tree(), RecordDeclaration.class, each -> each.resolveBinding() != null)) {
            for (VariableDeclaration node : AstNodes.of(type.recordComponents(), VariableDeclaration.class)) {
                Arrays.stream(type.resolveBinding().getDeclaredFields())
                        .filter(field -> field.getName().equals(node.getName().getIdentifier()))
                        .forEach(field -> components.add(field(field, node, unit)));
            }
        }
        return components;
    }

    private static Variable field(IVariableBinding field, VariableDeclaration node, ResolvedUnit unit) {
        return new Variable(
                Bindings.keyOf(field),
                field.getName(),
                Variable.Kind.FIELD,
                field.getType().getErasure().getName(),
                sizeOf(field.getType()),
                Bindings.nameOf(field.getDeclaringClass()),
                "",
                unit.path(),
                unit.line(node.getName()));
    }

    /** An array or a string counts as one element. */
    private static int sizeOf(ITypeBinding type) {
        return switch ((type.isArray() ? type.getElementType() : type).getQualifiedName()) {
            case "boolean", "byte" -> Byte.BYTES;
            case "char", "short" -> Short.BYTES;
            case "java.lang.String" -> type.isArray() ? REFERENCE_BYTES : Character.BYTES;
            case "long", "double" -> Long.BYTES;
            default -> REFERENCE_BYTES;
        };
    }

    Collection<Declared> all() {
        return declared.values();
    }

    Optional<Declared> of(IVariableBinding variable) {
        return Optional.ofNullable(declared.get(variable));
    }

    /** Nothing for a library's field, or the length of an array. */
    Optional<String> idOf(IVariableBinding variable) {
        return variable.isField()
                ? Optional.of(variable)
                        .filter(field -> bindings.inProject(field.getDeclaringClass()))
                        .map(Bindings::keyOf)
                : of(variable).map(found -> found.variable().id());
    }
}
