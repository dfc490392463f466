package dev.barbell.cli.project;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import dev.barbell.cli.Main;
import dev.barbell.core.change.Watched;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.Project;
import dev.barbell.maven.extension.BuildDescription;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What Maven last built, and from what. It has absolute paths, so it is kept in the build's own folder, and goes when
 * that is cleaned.
 *
 * @param files the digests of the sources, resources and build files
 * @param stamp of all else that the build read or wrote
 */
record LastBuild(BuildDescription build, Map<String, String> files, String stamp) {
    /** These differ from one shell or command to the next, and no build reads them. */
    private static final Set<String> PASSING_VARIABLES =
            Set.of("_", "PWD", "OLDPWD", "SHLVL", "COLUMNS", "LINES", "BARBELL_OPTS");

    private static Path fileIn(Path root) {
        return root.resolve("target/barbell-build.json");
    }

    static void save(Maven maven, BuildDescription build, Project project, FileTime started) throws IOException {
        Path root = maven.folder();
        Map<String, String> files =
                new WorkingTree(root, Watched.of(root, project)).scan().digests();
        Files.deleteIfExists(fileIn(root));
        for (String path : files.keySet()) {
            // The build may not have seen a file that was saved while it ran.
            if (Files.getLastModifiedTime(root.resolve(path)).compareTo(started) > 0) {
                return;
            }
        }
        Files.createDirectories(fileIn(root).getParent());
        Files.writeString(
                fileIn(root), new Gson().toJson(new LastBuild(build, new HashMap<>(files), stampOf(maven, build))));
    }

    /** Nothing unless the same Maven command would find all as it left it, sources aside. */
    static Optional<LastBuild> read(Maven maven) {
        try (Reader in = Files.newBufferedReader(fileIn(maven.folder()))) {
            LastBuild last = new Gson().fromJson(in, LastBuild.class);
            return last.stamp().equals(stampOf(maven, last.build())) ? Optional.of(last) : Optional.empty();
        } catch (IOException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private static String stampOf(Maven maven, BuildDescription build) throws IOException {
        Map<String, String> environment = new TreeMap<>(System.getenv());
        environment.keySet().removeAll(PASSING_VARIABLES);
        Hasher stamp = Hashing.sha256()
                .newHasher()
                .putUnencodedChars(
                        maven + "" + environment + Main.class.getPackage().getImplementationVersion());
        Set<String> paths = new TreeSet<>(List.of(
                Path.of(System.getProperty("user.home"), ".m2", "settings.xml").toString()));
        for (BuildDescription.Module module : build.modules) {
            paths.addAll(module.poms);
            paths.addAll(module.compiler.classPath);
            paths.addAll(module.testCompiler.classPath);
            Stream.ofNullable(module.surefire).forEach(surefire -> paths.addAll(surefire.classPath));
        }
        for (Path start : paths.stream().map(Path::of).filter(Files::exists).toList()) {
            try (Stream<Path> files = Files.walk(start)) {
                for (File file :
                        files.sorted().map(Path::toFile).filter(File::isFile).toList()) {
                    stamp.putUnencodedChars(file.getPath())
                            .putLong(file.length())
                            .putLong(file.lastModified());
                }
            }
        }
        return stamp.hash().toString();
    }
}
