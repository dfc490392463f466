package dev.barbell.core.change;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.barbell.model.recording.OutputDigests;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the names on the class path that have changed. */
final class ClassPathChanges {
    final Set<String> resources = new TreeSet<>();
    final Set<String> packages = new TreeSet<>();

    private final Supplier<Set<String>> lastingFolders;

    /** The names are all those of the two versions, as far as they are known. */
    ClassPathChanges(OutputDigests before, OutputDigests after) {
        lastingFolders = Suppliers.memoize(() -> Sets.intersection(foldersIn(before), foldersIn(after)));
    }

    private static Set<String> foldersIn(OutputDigests outputs) {
        return Stream.concat(
                        outputs.resources().keySet().stream(),
                        outputs.classes().keySet().stream().map(name -> name.replace('.', '/')))
                .map(ClassPathChanges::parentOf)
                .distinct()
                .flatMap(folder -> Stream.iterate(folder, each -> !each.isEmpty(), ClassPathChanges::parentOf))
                .collect(Collectors.toSet());
    }

    static String parentOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    void changed(String name) {
        resources.add(name);
    }

    /** So may the folders above it have. */
    void cameOrWent(String name) {
        String moved = name;
        do {
            resources.add(moved);
            moved = parentOf(moved);
            packages.add(moved);
        } while (!moved.isEmpty() && !lastingFolders.get().contains(moved));
    }
}
