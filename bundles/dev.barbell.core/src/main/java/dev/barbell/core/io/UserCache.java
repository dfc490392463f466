package dev.barbell.core.io;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/**
 * What Barbell keeps on a project outside it, as it is particular to this machine or may be secret. Only its owner can
 * read it. All of it can be made again.
 */
public final class UserCache {
    private static final String OWNER = "project";

    private final Path project;
    private final String name;

    public UserCache(Path project) {
        this.project = project;
        name = Hashing.sha256()
                .hashString(project.toString(), StandardCharsets.UTF_8)
                .toString()
                .substring(0, 16);
    }

    /** Barbell's folder in the user's caches. */
    public static Path home() {
        String caches = System.getenv("XDG_CACHE_HOME");
        return (Strings.isNullOrEmpty(caches) ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(caches))
                .resolve("barbell");
    }

    private Path folder() {
        return home().resolve("projects").resolve(name);
    }

    /** A new, empty file for a tool's output. It is in {@code scratch} if the user's cache cannot be written to. */
    public Path newLog(String file, Path scratch) throws IOException {
        try {
            return Files.write(create().resolve(file), new byte[0]);
        } catch (IOException readOnlyHome) {
            return Files.write(scratch.resolve(file), new byte[0]);
        }
    }

    private Path create() throws IOException {
        Path folder = folder();
        if (!Files.exists(folder.resolve(OWNER))) {
            Path projects = Files.createDirectories(folder).resolveSibling("");
            if (Files.getFileStore(folder).supportsFileAttributeView(PosixFileAttributeView.class)) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            Files.writeString(folder.resolve(OWNER), project.toString());
            dropThoseOfGoneProjects(projects);
        }
        return folder;
    }

    private static void dropThoseOfGoneProjects(Path projects) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(projects)) {
            for (Path folder : folders) {
                try {
                    if (Files.notExists(Path.of(Files.readString(folder.resolve(OWNER))))) {
                        FileUtils.deleteQuietly(folder.toFile());
                    }
                } catch (IOException beingMadeOrDropped) {
                    // Another Barbell is at it.
                }
            }
        }
    }

    /** Nothing if it is absent or damaged. */
    public <T> Optional<T> read(String file, Class<T> type) {
        try (Reader in = Files.newBufferedReader(folder().resolve(file))) {
            return Optional.ofNullable(PlainJson.GSON.fromJson(in, type));
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** Where it cannot be written, the old content goes too, and the build does the work again next time. */
    public void write(String file, Object content) {
        try {
            Path folder = create();
            AtomicFiles.replace(
                    folder.resolve(file),
                    folder.resolve(UUID.randomUUID() + ".new"),
                    out -> out.write(PlainJson.GSON.toJson(content).getBytes(StandardCharsets.UTF_8)));
        } catch (IOException readOnlyOrFull) {
            delete(file);
        }
    }

    public void delete(String file) {
        FileUtils.deleteQuietly(folder().resolve(file).toFile());
    }
}
