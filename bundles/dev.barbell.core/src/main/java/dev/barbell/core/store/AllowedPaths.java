package dev.barbell.core.store;

import com.google.common.base.Suppliers;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The paths that stored data may make Barbell read. A project may have sources outside its folder, but only a build
 * that this user ran can say so.
 */
public final class AllowedPaths {
    private final Path root;
    private final Path file;
    private final Supplier<List<String>> outside = Suppliers.memoize(this::readOutside);

    public AllowedPaths(Store store) {
        root = store.root().toAbsolutePath().normalize();
        file = store.cache().resolve("outside.json");
    }

    /** The path is relative to the project. */
    public boolean has(String path) {
        try {
            return isIn("", path) || outside.get().stream().anyMatch(folder -> isIn(folder, path));
        } catch (InvalidPathException noPath) {
            return false;
        }
    }

    private boolean isIn(String folder, String path) {
        return root.resolve(path).normalize().startsWith(root.resolve(folder).normalize());
    }

    private List<String> readOutside() {
        try {
            return new CacheSignature(file).holds()
                    ? List.of(new Gson().fromJson(Files.readString(file), String[].class))
                    : List.of();
        } catch (IOException gone) {
            return List.of();
        }
    }

    /** With the folders of a build. The caller holds the store's lock. */
    public void extendTo(List<String> folders) throws IOException {
        if (!folders.stream().allMatch(this::has)) {
            Files.writeString(
                    file,
                    new Gson()
                            .toJson(Stream.concat(
                                            outside.get().stream(),
                                            folders.stream().filter(folder -> !has(folder)))
                                    .toList()));
            new CacheSignature(file).put();
        }
    }
}
