package dev.barbell.source.compare;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ImportDeclaration;

/**
 * A file's imports.
 *
 * @param owners for each name that is imported, the packages or classes that it comes from
 * @param wildcards the packages and classes that are imported whole
 */
record Imports(Map<String, Set<String>> owners, Set<String> wildcards) {
    static Imports of(List<ImportDeclaration> declarations) {
        Imports imports = new Imports(new HashMap<>(), new HashSet<>());
        for (ImportDeclaration declaration : declarations) {
            String name = declaration.getName().getFullyQualifiedName();
            int dot = name.lastIndexOf('.');
            if (declaration.isOnDemand() || dot < 0) {
                imports.wildcards.add(name);
            } else {
                imports.owners
                        .computeIfAbsent(name.substring(dot + 1), key -> new HashSet<>())
                        .add(name.substring(0, dot));
            }
        }
        return imports;
    }

    /** The words, and the parts of the names that they may have been imported from. */
    Set<String> qualified(Set<String> words) {
        Set<String> all = new HashSet<>(words);
        Stream.concat(wildcards.stream(), words.stream().flatMap(word -> ownersOf(word).stream()))
                .forEach(owner -> all.addAll(Splitter.on('.').splitToList(owner)));
        return all;
    }

    private Set<String> ownersOf(String name) {
        return owners.getOrDefault(name, Set.of());
    }

    /**
     * The names that may mean something else there. Whether a wildcard has the same in place of an import, only the
     * compiled code tells.
     */
    Set<String> reboundIn(Imports later) {
        return Stream.concat(owners.keySet().stream(), later.owners.keySet().stream())
                .filter(name -> !offers(name, later.ownersOf(name)) || !later.offers(name, ownersOf(name)))
                .collect(Collectors.toSet());
    }

    private boolean offers(String name, Set<String> from) {
        return ownersOf(name).isEmpty()
                ? wildcards.containsAll(from)
                : ownersOf(name).containsAll(from);
    }

    /** Whether one wildcard has taken the place of another, which may rebind any name. */
    boolean swapsWildcardsIn(Imports later) {
        return !wildcards.containsAll(later.wildcards) && !later.wildcards.containsAll(wildcards);
    }
}
