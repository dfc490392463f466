package dev.barbell.core.change;

import dev.barbell.core.Settings;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Today's digests of the files and folders that tests use. Each is read once. */
final class FileDigests {
    private static final String HOME = "~/";
    private static final String A_FOLDER = "folder";
    private static final Path HOME_FOLDER = Path.of(System.getProperty("user.home"));

    private final Path root;
    private final Settings settings;
    private final Map<Input, String> known = new HashMap<>();

    FileDigests(Path root, Settings settings) {
        this.root = root;
        this.settings = settings;
    }

    /** Its name in stored data, which is relative to the project or to the user's home. */
    String nameOf(Path file) {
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

    String of(Input.Kind kind, String name) {
        return known.computeIfAbsent(Input.of(kind, name), key -> read(kind, fileOf(name)));
    }

    private String read(Input.Kind kind, Path file) {
        if (!Files.exists(file)) {
            return Digests.ABSENT;
        } else if (!Files.isDirectory(file)) {
            return kind == Input.Kind.FILE && Files.isRegularFile(file)
                    ? Digests.of(file)
                    : Files.isExecutable(file) ? "program" : "file";
        }
        try {
            return switch (kind) {
                case FOLDER ->
                    Digests.of(entriesOf(file).stream()
                            .map(Path::getFileName)
                            .toList()
                            .toString());
                case TREE -> Digests.of(tree(file, new StringBuilder()).toString());
                default -> A_FOLDER;
            };
        } catch (IOException unreadable) {
            return A_FOLDER;
        }
    }

    private List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.endsWith(Store.FOLDER) && !settings.ignoresChangesTo(nameOf(entry)))
                    .sorted()
                    .toList();
        }
    }

    /** What the build makes is compared by itself. */
    private StringBuilder tree(Path folder, StringBuilder all) throws IOException {
        for (Path entry : entriesOf(folder)) {
            if (Watched.isToolsOwn(String.valueOf(entry.getFileName())) || BuildTool.isUsualOutput(entry)) {
                continue;
            }
            all.append(entry.getFileName()).append('/');
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                tree(entry, all).append("//");
            } else {
                all.append(read(Input.Kind.FILE, entry));
            }
        }
        return all;
    }
}
