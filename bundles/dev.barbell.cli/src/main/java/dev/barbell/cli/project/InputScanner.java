package dev.barbell.cli.project;

import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.maven.extension.BuildDescription;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Takes digests of all that a build may read: every file in its folder but those of version control, editors and its
 * own output, and its arguments, environment, libraries and settings.
 */
final class InputScanner {
    private static final Pattern NO_INPUT = Pattern.compile(
            "\\.(git|hg|svn|barbell|gradle|kotlin|idea|vscode|settings|metadata|workbench|project|classpath|factorypath|DS_Store)"
                    + "|node_modules|.*\\.iml|\\..*\\.sw.|.*~|\\.?#.*");

    private static final List<String> USERS_SETTINGS = List.of(
            ".m2/settings.xml",
            ".m2/toolchains.xml",
            ".mavenrc",
            ".gradle/gradle.properties",
            ".gradle/init.gradle",
            ".gradle/init.d");

    /** A larger file goes by its size and time. */
    private static final long LARGEST_READ = 4 << 20;

    private record Seen(String stamp, String digest) {}

    private final Path root;
    private final Path top;
    private final List<String> arguments;
    private final Settings settings;
    private Map<String, Seen> files = new HashMap<>();

    /** {@code top} is the build's folder, and {@code arguments} are all that the user has said of how to run it. */
    InputScanner(Path root, Path top, List<String> arguments) throws IOException {
        this.root = root;
        this.top = top;
        this.arguments = arguments;
        settings = Settings.of(root);
    }

    /** For the time before a build. The next scan then matches no other in a file that has changed meanwhile. */
    InputScanner beforeBuild() throws IOException {
        files = scanFiles(Set.of());
        return this;
    }

    BuildInputs scan(BuildDescription build) throws IOException {
        Set<Path> output = build.modules.stream()
                .map(module -> Path.of(module.buildFolder))
                .collect(Collectors.toSet());
        Stream.of(build.localRepository)
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .forEach(output::add);
        Map<String, Seen> before = files;
        Map<String, String> digests = new TreeMap<>();
        scanFiles(output).forEach((path, seen) -> {
            Seen earlier = before.get(path);
            boolean steady =
                    before.isEmpty() || (earlier != null && earlier.digest().equals(seen.digest()));
            digests.put(path, steady ? seen.digest() : UUID.randomUUID().toString());
        });
        Map<String, String> environment =
                new TreeMap<>(Maps.filterKeys(System.getenv(), name -> !BuildInputs.isPassingVariable(name)));
        File ownJar = FileUtils.toFile(
                InputScanner.class.getProtectionDomain().getCodeSource().getLocation());
        return new BuildInputs(
                Map.of(
                        "an argument of the build", digestOf(arguments),
                        "the environment", digestOf(environment),
                        "a library, the JDK or a settings file", stampOf(outsideFiles(build)),
                        "Barbell's version",
                                digestOf(InputScanner.class.getPackage().getImplementationVersion() + " "
                                        + ownJar.length())),
                digests);
    }

    private static String digestOf(Object value) {
        return Hashing.sha256().hashUnencodedChars(value.toString()).toString();
    }

    private Stream<Path> outsideFiles(BuildDescription build) {
        Stream<String> ofModules = build.modules.stream()
                .flatMap(module -> Stream.of(
                        module.poms,
                        module.compiler.classPath,
                        module.testClassPath,
                        List.of(module.compiler.javaHome + "/release")))
                .flatMap(List::stream);
        return Stream.of(
                        ofModules
                                .map(Path::of)
                                .filter(path -> !path.startsWith(top)
                                        || (!build.localRepository.isEmpty()
                                                && path.startsWith(build.localRepository))),
                        build.settingsFiles.stream().map(Path::of),
                        USERS_SETTINGS.stream().map(Path.of(System.getProperty("user.home"))::resolve))
                .flatMap(paths -> paths);
    }

    /** Changes with the size or the time of any file at or below these. */
    static String stampOf(Stream<Path> paths) throws IOException {
        Hasher stamp = Hashing.sha256().newHasher();
        for (Path start : paths.distinct().sorted().filter(Files::exists).toList()) {
            try (Stream<Path> below = Files.walk(start)) {
                below.sorted()
                        .map(Path::toFile)
                        .filter(File::isFile)
                        .forEach(file -> stamp.putUnencodedChars(file.getPath())
                                .putLong(file.length())
                                .putLong(file.lastModified()));
            }
        }
        return stamp.hash().toString();
    }

    private Map<String, Seen> scanFiles(Set<Path> output) throws IOException {
        Map<String, Seen> found = new HashMap<>();
        Files.walkFileTree(top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skipped =
                        !folder.equals(top) && (output.contains(folder) || isUsualOutput(folder) || isNoInput(folder));
                return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !isNoInput(file) && !isIgnored(file)) {
                    found.put(file.toString(), see(file, attributes));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path unreadableOrALoop, IOException cause) {
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    private boolean isIgnored(Path file) {
        return !file.toString().endsWith(".java") && settings.ignoresChangesTo(SourceFiles.relative(root, file));
    }

    /** Among sources and resources, a file of any name is an input, unless it is an editor's. */
    private boolean isNoInput(Path path) {
        String name = String.valueOf(path.getFileName());
        return NO_INPUT.matcher(name).matches()
                && (!isAmongSources(path) || name.matches("\\..*\\.sw.|.*~|\\.?#.*|\\.DS_Store"));
    }

    private boolean isAmongSources(Path path) {
        return ("/" + SourceFiles.relative(top, path)).contains("/src/");
    }

    private boolean isUsualOutput(Path folder) {
        return BuildTool.isUsualOutput(folder) && !isAmongSources(folder);
    }

    private Seen see(Path file, BasicFileAttributes attributes) {
        String stamp = attributes.size() + " " + attributes.lastModifiedTime();
        Seen earlier = files.get(file.toString());
        if (earlier != null && earlier.stamp().equals(stamp)) {
            return earlier;
        }
        try {
            return new Seen(
                    stamp,
                    attributes.size() > LARGEST_READ
                            ? stamp
                            : Hashing.murmur3_128()
                                    .hashBytes(Files.readAllBytes(file))
                                    .toString());
        } catch (IOException unreadable) {
            return new Seen(stamp, stamp);
        }
    }
}
