package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import dev.barbell.protocol.Framework;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;

/** Tells which test frameworks a class path has. Where no build does so, it adds what the runner needs of JUnit. */
public final class JUnitJars {
    private enum Part {
        JUNIT3("junit/framework/TestCase.class"),
        JUNIT4("org/junit/runner/Request.class"),
        COMMONS("org/junit/platform/commons/util/Preconditions.class"),
        ENGINE("org/junit/platform/engine/TestEngine.class"),
        LAUNCHER("org/junit/platform/launcher/Launcher.class"),
        JUPITER_API("org/junit/jupiter/api/Test.class"),
        JUPITER_ENGINE("org/junit/jupiter/engine/JupiterTestEngine.class"),
        VINTAGE_ENGINE("org/junit/vintage/engine/VintageTestEngine.class"),
        TESTNG("org/testng/TestNG.class"),
        TESTNG_ENGINE("org/junit/support/testng/engine/TestNGTestEngine.class");

        private final String entry;

        Part(String entry) {
            this.entry = entry;
        }
    }

    /** The user's local Maven repository, and the Maven that fills it. */
    public record Repository(Path folder, MavenCommand maven, Path scratch) {
        public static Repository ofUser(Path project, Path scratch) {
            return new Repository(
                    Path.of(System.getProperty("user.home"), ".m2", "repository"),
                    new MavenCommand(project, List.of()),
                    scratch);
        }

        public Path fetch(String group, String artifact, String version) throws InterruptedException {
            String file = artifact + "-" + version + ".jar";
            Path jar = folder.resolve(String.join("/", group.replace('.', '/'), artifact, version, file));
            if (Files.exists(jar)) {
                return jar;
            }
            String coordinates = String.join(":", group, artifact, version);
            List<String> copy = List.of(
                    "-N",
                    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy",
                    "-Dartifact=" + coordinates,
                    "-DoutputDirectory=" + scratch);
            if (!BuildTool.MAVEN.run(maven.command(copy), scratch.resolve("fetch.log"))) {
                throw new InputException("The tests need " + coordinates
                        + ", which Maven could not fetch. Add it to the project's test class path.");
            }
            // The repository's copy outlasts this run, which a workbench's build path needs.
            return Files.exists(jar) ? jar : scratch.resolve(file);
        }
    }

    private final List<Path> classPath;
    private final Map<Part, String> versions = new HashMap<>();

    public JUnitJars(List<Path> classPath) throws IOException {
        this.classPath = classPath;
        for (Path entry : classPath) {
            if (Files.isRegularFile(entry) && entry.toString().endsWith(".jar")) {
                read(entry);
            }
        }
    }

    private void read(Path entry) throws IOException {
        try (JarFile jar = new JarFile(entry.toFile(), false)) {
            for (Part part : Part.values()) {
                if (jar.getEntry(part.entry) != null) {
                    Manifest manifest = jar.getManifest();
                    String version = manifest == null
                            ? null
                            : manifest.getMainAttributes().getValue("Implementation-Version");
                    versions.putIfAbsent(part, version == null ? "" : version);
                }
            }
        } catch (ZipException e) {
            throw new InputException(entry + " on the class path is not a whole jar. Delete it and build again.", e);
        }
    }

    public boolean hasPlatform() {
        return versions.containsKey(Part.COMMONS);
    }

    /** Those that the runner is to use. JUnit 4 runs JUnit 3's tests, and the Platform both. */
    public Set<Framework> frameworks() {
        Set<Framework> frameworks = EnumSet.noneOf(Framework.class);
        if (hasPlatform() || versions.containsKey(Part.JUNIT3)) {
            frameworks.add(hasPlatform() ? Framework.PLATFORM : Framework.JUNIT4);
        }
        if (versions.containsKey(Part.TESTNG) && !versions.containsKey(Part.TESTNG_ENGINE)) {
            frameworks.add(Framework.TESTNG);
        }
        return frameworks;
    }

    /** The class path with all that the runner needs. */
    public List<Path> completed(Repository repository) throws InterruptedException {
        List<Path> path = new ArrayList<>(classPath);
        String platform = versions.get(Part.COMMONS);
        String jupiter = versions.get(Part.JUPITER_API);
        if (platform != null) {
            if (!versions.containsKey(Part.ENGINE)) {
                path.add(repository.fetch("org.junit.platform", "junit-platform-engine", platform));
            }
            if (!versions.containsKey(Part.LAUNCHER)) {
                path.add(repository.fetch("org.junit.platform", "junit-platform-launcher", platform));
            }
            if (jupiter != null && !versions.containsKey(Part.JUPITER_ENGINE)) {
                path.add(repository.fetch("org.junit.jupiter", "junit-jupiter-engine", jupiter));
            }
            if (jupiter != null && versions.containsKey(Part.JUNIT4) && !versions.containsKey(Part.VINTAGE_ENGINE)) {
                path.add(repository.fetch("org.junit.vintage", "junit-vintage-engine", jupiter));
            }
        } else if (versions.containsKey(Part.JUNIT3) && !versions.containsKey(Part.JUNIT4)) {
            // Behind the project's JUnit 3, so that its own classes still win.
            path.add(repository.fetch("junit", "junit", "4.13.2"));
            path.add(repository.fetch("org.hamcrest", "hamcrest-core", "1.3"));
        }
        return path;
    }
}
