package dev.barbell.source.parse;

import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.ProjectType.Overriding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Modifier;

/** Describes what a class or a lambda extends and overrides. */
record HierarchyReader(Bindings bindings) {
    ProjectType ofClass(ITypeBinding type, List<BodyDeclaration> members) {
        Set<ITypeBinding> supertypes = new LinkedHashSet<>();
        addSupertypes(type, supertypes);
        List<IMethodBinding> own = virtualMethods(type).toList();
        List<Overriding> overridings = new ArrayList<>();
        for (ITypeBinding supertype : supertypes) {
            virtualMethods(supertype)
                    .forEach(declared -> own.stream()
                            .filter(method -> method.getName().equals(declared.getName()) && method.overrides(declared))
                            .findFirst()
                            .or(() -> inheritedImplementation(type, declared))
                            .ifPresent(method ->
                                    overridings.add(new Overriding(Bindings.keyOf(declared), Bindings.keyOf(method)))));
        }
        return new ProjectType(
                Bindings.nameOf(type),
                inProject(supertypes),
                overridings,
                members.stream()
                        .filter(EnumConstantDeclaration.class::isInstance)
                        .map(constant ->
                                ((EnumConstantDeclaration) constant).getName().getIdentifier())
                        .toList());
    }

    /** A class can implement an interface with a method that it inherits from a class which does not. */
    private Optional<IMethodBinding> inheritedImplementation(ITypeBinding type, IMethodBinding declared) {
        ITypeBinding owner = declared.getDeclaringClass();
        ITypeBinding superclass = type.getSuperclass();
        if (!owner.isInterface()
                || !bindings.inProject(superclass)
                || superclass.getErasure().isSubTypeCompatible(owner.getErasure())) {
            return Optional.empty();
        }
        return Stream.iterate(superclass, bindings::inProject, ITypeBinding::getSuperclass)
                .flatMap(HierarchyReader::virtualMethods)
                .filter(method -> method.getName().equals(declared.getName()) && method.isSubsignature(declared))
                .findFirst();
    }

    ProjectType ofLambda(String key, ITypeBinding functionalInterface, IMethodBinding implemented) {
        Set<ITypeBinding> supertypes = new LinkedHashSet<>(List.of(functionalInterface));
        addSupertypes(functionalInterface, supertypes);
        List<Overriding> overridings = supertypes.stream()
                .flatMap(HierarchyReader::virtualMethods)
                .filter(declared ->
                        declared.getName().equals(implemented.getName()) && implemented.isSubsignature(declared))
                .map(declared -> new Overriding(Bindings.keyOf(declared), key))
                .toList();
        return new ProjectType(key, inProject(supertypes), overridings, List.of());
    }

    private List<String> inProject(Set<ITypeBinding> types) {
        return types.stream()
                .filter(bindings::inProject)
                .map(Bindings::nameOf)
                .distinct()
                .toList();
    }

    private static void addSupertypes(ITypeBinding type, Set<ITypeBinding> found) {
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .forEach(supertype -> {
                    if (found.add(supertype)) {
                        addSupertypes(supertype, found);
                    }
                });
    }

    private static Stream<IMethodBinding> virtualMethods(ITypeBinding type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method ->
                        !method.isConstructor() && (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0);
    }
}
