package dev.barbell.source.variables;

import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.copy.ClassFiles;
import dev.barbell.source.parse.ResolvedUnit;
import dev.barbell.source.parse.SourceParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The main sources of a built project, to be parsed.
 *
 * @param root the project's folder, to which paths are relative
 * @param afterEach hears of each file, and may throw to cancel
 */
public record MainSources(Path root, List<SourceSet> sets, Path scratch, Runnable afterEach) {
    interface Reader {
        void read(SourceSet set, ClassFiles built, ResolvedUnit unit);
    }

    void forEach(Predicate<String> paths, Reader reader) throws IOException {
        Set<String> projectClasses = ClassFiles.in(
                        sets.stream().flatMap(set -> set.classes().stream()).toList())
                .names();
        for (SourceSet set : sets) {
            ClassFiles built = ClassFiles.in(set.classes());
            List<SourceSet.Input> files = set.files().stream()
                    .filter(input -> paths.test(input.pathIn(root)))
                    .toList();
            new SourceParser(
                            root,
                            new SourceSet(set.module(), files, set.classes(), set.classPath(), set.compiler()),
                            built::read,
                            projectClasses)
                    .forEachUnit(newFolder(), afterEach, unit -> reader.read(set, built, unit));
        }
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "source").toRealPath();
    }
}
