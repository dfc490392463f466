package dev.barbell.core.change;

import com.google.common.collect.Maps;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.model.recording.OutputDigests;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a method may override one of the JDK or of a library, whose callers have no probes. */
record LibraryOverrides(OutputDigests outputs) {
    /** A subclass may implement an interface with a method that it inherits. */
    boolean mayInclude(Set<String> topLevelClasses, String method) {
        Set<String> family = new HashSet<>(topLevelClasses);
        for (boolean grown = true; grown; ) {
            grown = family.addAll(Maps.filterValues(
                            outputs.classes(),
                            type -> type.supertypes().stream()
                                    .map(ShortNames::topLevel)
                                    .anyMatch(family::contains))
                    .keySet()
                    .stream()
                    .toList());
        }
        Set<String> seen = new HashSet<>();
        for (Deque<String> pending = new ArrayDeque<>(family); !pending.isEmpty(); ) {
            String name = pending.remove();
            CompiledType own = outputs.classes().get(ShortNames.topLevel(name));
            if (own != null) {
                own.supertypes().stream().filter(seen::add).forEach(pending::add);
            } else if (!topLevelClasses.contains(name) && mayDeclare(name, method)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayDeclare(String className, String method) {
        try {
            Class<?> type = Class.forName(className, false, ClassLoader.getPlatformClassLoader());
            return Stream.concat(
                            Stream.of(type.getMethods()),
                            Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                    .flatMap(each -> Stream.of(each.getDeclaredMethods())))
                    .anyMatch(declared -> declared.getName().equals(method));
        } catch (ClassNotFoundException | LinkageError ofALibrary) {
            return true;
        }
    }
}
