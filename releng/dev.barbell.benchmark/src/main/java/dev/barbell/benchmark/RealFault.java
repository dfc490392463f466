package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A subject with one file put back to an earlier release, as {@code faults.json} lists it.
 *
 * @param failing the test methods that fail in a full {@code mvn test}, and again on a rerun
 */
record RealFault(String id, String subject, String file, String earlier, List<String> failing) {
    static List<RealFault> readAll(Path file) throws IOException {
        return List.of(new Gson().fromJson(Files.readString(file), RealFault[].class));
    }

    String className() {
        return file.replaceFirst("\\.java$", "").replace('/', '.');
    }

    Path fileIn(Path project) {
        return project.resolve("src/main/java").resolve(file);
    }

    /** The faulty file. Its release's sources are fetched into {@code home} once. */
    byte[] source(Subject of, Path home) throws IOException, InterruptedException {
        String artifact = of.coordinates().substring(0, of.coordinates().lastIndexOf(':'));
        Path jar = new SourcesJar(artifact + ":" + earlier, "sources").in(home.resolve("jars"));
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            return Files.readAllBytes(entries.getPath(file));
        }
    }
}
