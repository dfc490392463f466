package dev.barbell.core.project;

import com.google.common.collect.Sets;
import dev.barbell.core.io.UserCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The project's files that tests have been seen to write. They are no inputs of the build. */
public record FilesWrittenByTests(Path root) {
    private static final String FILE = "written-by-tests.json";

    public Set<Path> read() {
        return new UserCache(root)
                .read(FILE, Path[].class).stream()
                        .flatMap(Arrays::stream)
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    public void add(Set<Path> files, Project project, BuildInputs inputs) {
        Set<Path> all = read();
        if (all.addAll(Sets.filter(files, file -> Files.exists(file) && !project.isInSourceOrResourceFolder(file)))) {
            all.removeIf(file -> !Files.exists(file) && !inputs.files().containsKey(file.toString()));
            new UserCache(root).write(FILE, all.toArray(Path[]::new));
        }
    }
}
