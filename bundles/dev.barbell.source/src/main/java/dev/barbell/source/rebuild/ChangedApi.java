package dev.barbell.source.rebuild;

import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes that no longer look the same to other files, and the search for those files. */
final class ChangedApi {
    /** A text to look for, which must not be a part of a longer name. */
    private record Mention(String text, Pattern whole) {
        static Mention of(String before, String text) {
            return new Mention(text, Pattern.compile(before + Pattern.quote(text) + "(?![\\w$])"));
        }

        boolean isIn(String content) {
            return content.contains(text) && whole.matcher(content).find();
        }
    }

    private final Set<String> names = new HashSet<>();

    private boolean hierarchyChanged;

    /** That bears on files which never name the class, as when a callee's exception becomes a checked one. */
    boolean hasOtherSupertypes() {
        return hierarchyChanged;
    }

    int size() {
        return names.size();
    }

    /** Adds the classes that have come, gone or changed between two compilations of the same files. */
    void compare(List<CompiledClass> before, List<CompiledClass> after) {
        Map<String, List<String>> supertypes = before.stream()
                .filter(type -> !type.isLocal())
                .collect(Collectors.toMap(CompiledClass::name, CompiledClass::supertypes));
        hierarchyChanged |= after.stream()
                .anyMatch(type ->
                        !supertypes.getOrDefault(type.name(), type.supertypes()).equals(type.supertypes()));
        Map<String, ByteBuffer> old = surfaces(before);
        Map<String, ByteBuffer> now = surfaces(after);
        Stream.concat(old.keySet().stream(), now.keySet().stream())
                .filter(name -> !Objects.equals(old.get(name), now.get(name)))
                .forEach(names::add);
    }

    private static Map<String, ByteBuffer> surfaces(List<CompiledClass> classes) {
        return classes.stream()
                .filter(type -> !type.isLocal())
                .collect(Collectors.toMap(CompiledClass::name, CompiledClass::surface));
    }

    /** What a class inherits is a part of its API. */
    void addSubtypesAmong(List<CompiledClass> classes) {
        boolean grown = true;
        while (grown) {
            grown = names.addAll(classes.stream()
                    .filter(type -> !type.isLocal() && !Collections.disjoint(type.supertypes(), names))
                    .map(CompiledClass::name)
                    .toList());
        }
    }

    /**
     * The files whose classes or whose text name a changed class. Only the classes have a type that a call returns, and
     * only the text has the class of every constant.
     */
    Set<String> users(List<CompiledClass> classes, Map<String, SourceSet.Input> files) throws IOException {
        Set<String> users = new HashSet<>();
        if (names.isEmpty()) {
            return users;
        }
        List<Mention> inClass = names.stream()
                .map(name ->
                        Mention.of("", new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1)))
                .toList();
        classes.stream()
                .filter(type -> inClass.stream().anyMatch(mention -> mention.isIn(type.bytes())))
                .forEach(type -> users.add(type.source()));
        List<Mention> inText = names.stream()
                .map(name -> Mention.of("(?<!\\w)", name.replaceFirst(".*[/$]", "")))
                .toList();
        for (Map.Entry<String, SourceSet.Input> file : files.entrySet()) {
            String text = new String(
                    Files.readAllBytes(file.getValue().file()), file.getValue().charset());
            if (inText.stream().anyMatch(mention -> mention.isIn(text))) {
                users.add(file.getKey());
            }
        }
        return users;
    }
}
