package dev.barbell.core.change;

import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Settings;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.TestInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Today's digests of the files and folders that tests use. Each is read once. */
final class FileDigests {

    private static final String A_FOLDER = "folder";
    private final FileNames names;
    private final Settings settings;
    private final Map<TestInput, String> known = new HashMap<>();

    FileDigests(Path root, Settings settings) {
        names = new FileNames(root);
        this.settings = settings;
    }

    String of(TestInput.Kind kind, String name) {
        return known.computeIfAbsent(TestInput.of(kind, name), key -> read(kind, names.fileOf(name)));
    }

    private String read(TestInput.Kind kind, Path file) {
        if (!Files.exists(file)) {
            return Digests.ABSENT;
        } else if (!Files.isDirectory(file)) {
            return kind == TestInput.Kind.FILE && Files.isRegularFile(file)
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
            return entries.filter(
                            entry -> !entry.endsWith(Store.FOLDER) && !settings.ignoresChangesTo(names.nameOf(entry)))
                    .sorted()
                    .toList();
        }
    }

    /** What the build makes is compared by itself. */
    private StringBuilder tree(Path folder, StringBuilder all) throws IOException {
        for (Path entry : entriesOf(folder)) {
            if (WatchedFiles.isToolsOwn(String.valueOf(entry.getFileName())) || BuildTool.isUsualOutput(entry)) {
                continue;
            }
            all.append(entry.getFileName()).append('/');
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                tree(entry, all).append("//");
            } else {
                all.append(read(TestInput.Kind.FILE, entry));
            }
        }
        return all;
    }
}
