package dev.barbell.model.change;

import dev.barbell.model.recording.FileRole;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The names that a Java file declares and uses. An imported name brings along the classes that it is a member of.
 *
 * @param types the simple names of its top-level classes
 * @param builtOn the names in the heads of its classes and in annotations
 * @param values the names in the initializers of its fields, and in initializer blocks
 * @param holds the names in the types of its fields and of its methods without a body
 * @param madeUnseen whether it has a class whose objects come about without a constructor that a probe is in
 */
public record FileOutline(
        String path,
        FileRole role,
        String packageName,
        List<String> types,
        Set<String> builtOn,
        Set<String> values,
        Set<String> holds,
        List<Member> methods,
        boolean madeUnseen) {
    public record Member(String name, Set<String> mentions) {}

    /** Of a class of which only the name is known. */
    static FileOutline ofType(String className) {
        int dot = className.lastIndexOf('.');
        return new FileOutline(
                className,
                FileRole.MAIN,
                className.substring(0, Math.max(0, dot)),
                List.of(className.substring(dot + 1)),
                Set.of(),
                Set.of(),
                Set.of(),
                List.of(),
                true);
    }

    Set<String> methodsNaming(String name) {
        return methods.stream()
                .filter(method -> method.mentions().contains(name))
                .map(Member::name)
                .collect(Collectors.toSet());
    }

    public List<String> classNames() {
        return types.stream()
                .map(type -> packageName.isEmpty() ? type : packageName + "." + type)
                .toList();
    }

    public boolean mentions(String name) {
        return builtOn.contains(name)
                || values.contains(name)
                || holds.contains(name)
                || methods.stream().anyMatch(method -> method.mentions().contains(name));
    }
}
