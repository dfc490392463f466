package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A released library with its own tests, as {@code subjects.json} describes it.
 *
 * @param dependencies each as {@code group:artifact:version}, perhaps with a scope after that
 * @param knownFailures test methods that fail on today's JDKs, which are excluded
 * @param mutated the package that the benchmark of mutation takes, if it takes this subject
 * @param unseeded how the names of the tests start that draw unseeded random inputs. Mutation leaves them out, as their
 *     kills cannot be repeated
 */
record Subject(
        String name,
        String coordinates,
        int release,
        String encoding,
        String argLine,
        List<String> dependencies,
        List<String> includes,
        List<String> excludes,
        List<String> knownFailures,
        List<Dropped> dropped,
        @Nullable String mutated,
        @Nullable String unseeded) {

    /** Test sources that are left out, by wildcard. */
    record Dropped(String why, List<String> files) {}

    static List<Subject> readAll(Path file) throws IOException {
        return List.of(new Gson().fromJson(Files.readString(file), Subject[].class));
    }

    String surefireProvider() {
        return dependencies.stream().anyMatch(each -> each.startsWith("junit:")) ? "junit4" : "junit-platform";
    }

    boolean drops(String testFile) {
        return dropped.stream()
                .flatMap(group -> group.files().stream())
                .anyMatch(pattern -> FilenameUtils.wildcardMatch(testFile, pattern));
    }
}
