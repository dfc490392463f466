package dev.barbell.core.change;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.barbell.core.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The jars that tests run with. */
public final class Libraries {
    /** Barbell supplies these where a build does not, so they differ between the workbench and the command line. */
    private static final Pattern RUNNERS = Pattern.compile("(org\\.)?(junit|hamcrest|opentest4j|apiguardian).*");

    private Libraries() {}

    /** By name. A released jar never changes, so its size stands for its content. */
    public static Map<String, String> of(Project project) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        List<Path> jars = project.modules().stream()
                .flatMap(module -> module.testClassPath().stream())
                .distinct()
                .filter(Files::isRegularFile)
                .toList();
        for (Path jar : jars) {
            String name = jar.getFileName().toString();
            if (!RUNNERS.matcher(name).matches()) {
                boolean released = name.matches(".*-\\d.*") && !name.contains("SNAPSHOT");
                digests.put(
                        name,
                        released
                                ? Long.toString(Files.size(jar))
                                : Content.shortened(MoreFiles.asByteSource(jar).hash(Hashing.murmur3_128())));
            }
        }
        return digests;
    }
}
