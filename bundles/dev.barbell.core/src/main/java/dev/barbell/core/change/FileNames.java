package dev.barbell.core.change;

import dev.barbell.core.project.SourceFiles;
import java.nio.file.Path;
import java.util.Objects;

/** The names of files in stored data, which are relative to the project or to the user's home. */
public record FileNames(Path root) {
    private static final String HOME = "~/";
    private static final Path HOME_FOLDER = Path.of(System.getProperty("user.home"));

    public String nameOf(Path file) {
        boolean inHome =
                file.startsWith(HOME_FOLDER) && !file.startsWith(root) && !file.startsWith(root.resolveSibling(""));
        return inHome ? HOME + SourceFiles.relative(HOME_FOLDER, file) : relative(file);
    }

    /** Windows has no way from one drive to another. */
    String relative(Path file) {
        return Objects.equals(file.getRoot(), root.getRoot()) ? SourceFiles.relative(root, file) : file.toString();
    }

    Path fileOf(String name) {
        return (name.startsWith(HOME) ? HOME_FOLDER.resolve(name.substring(HOME.length())) : root.resolve(name))
                .normalize();
    }
}
