package dev.barbell.model.program;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file of main code.
 *
 * @param path relative to the project, with forward slashes
 * @param digest of its text, whatever its line ends
 * @param uninstrumented why the whole file ran without probes, if it did
 */
public record SourceFile(
        String module,
        String path,
        String digest,
        List<ProjectType> types,
        List<Method> methods,
        @Nullable String uninstrumented) {
    public SourceFile {
        Objects.requireNonNull(module, "module");
        Objects.requireNonNull(path, "path");
        Objects.requireNonNull(digest, "digest");
        types = List.copyOf(types);
        methods = List.copyOf(methods);
    }

    /** The {@link #digest} of a file with this text. */
    public static String digestOf(String text) {
        return Hashing.sha256()
                .hashString(text.replace("\r\n", "\n").replace('\r', '\n'), StandardCharsets.UTF_8)
                .toString()
                .substring(0, 20);
    }

    /** Without its folders. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public int counters() {
        return methods.stream()
                .flatMap(method -> method.bodies().stream())
                .mapToInt(Body::counters)
                .sum();
    }
}
