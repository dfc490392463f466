package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.store.Store;
import dev.barbell.maven.extension.BuildDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which project to work on. */
public final class ProjectOptions {
    private static final String POM = "pom.xml";

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            description = "The project's folder (default: the current one).")
    private @Nullable Path folder;

    @Option(names = "--maven-arg", paramLabel = "ARG", description = "An argument for Maven, as in --maven-arg=-Pfast.")
    private List<String> mavenArguments = new ArrayList<>();

    @Option(
            names = "--gradle-arg",
            paramLabel = "ARG",
            description = "An argument for Gradle, as in --gradle-arg=--offline.")
    private List<String> gradleArguments = new ArrayList<>();

    @Option(names = "--integration-tests", description = "Take in the tests that Maven's Failsafe runs.")
    private boolean integrationTests;

    @ArgGroup(exclusive = false, heading = "%nFor a project without Maven or Gradle:%n")
    private @Nullable PlainLayout layout;

    public Path root() throws IOException {
        return rootOr(Path.of(""));
    }

    /** Refuses a folder that is no project, before anything is written into it. */
    public Path rootOr(Path fallback) throws IOException {
        Path given = (folder == null ? fallback : folder).toAbsolutePath().normalize();
        Path root = given.endsWith(POM) || GradleLoader.BUILD_FILES.stream().anyMatch(given::endsWith)
                ? given.resolveSibling("")
                : given;
        if (!Files.isDirectory(root)) {
            throw new InputException(root + " is not a folder. Name the folder that holds the project.");
        }
        if (layout != null) {
            layout.check(root);
        } else if (!Files.exists(root.resolve(POM))
                && !hasGradle(root)
                && !Files.isDirectory(root.resolve(Store.FOLDER))) {
            throw noProject(root);
        }
        return root.toRealPath();
    }

    private static boolean hasGradle(Path root) {
        return GradleLoader.BUILD_FILES.stream().map(root::resolve).anyMatch(Files::exists);
    }

    private static InputException noProject(Path root) {
        return new InputException(root + " is not a Maven or Gradle project: it has no pom.xml or build.gradle."
                + " Name the project's folder, or give its layout with --source, --test-source and --class-path.");
    }

    public ProjectLoader loader(Path root) {
        if (layout != null) {
            return new PlainLoader(root, layout);
        }
        if (hasGradle(root) && (!Files.exists(root.resolve(POM)) || !gradleArguments.isEmpty())) {
            return new GradleLoader(root, gradleArguments);
        } else if (Files.exists(root.resolve(POM))) {
            List<String> arguments = new ArrayList<>(mavenArguments);
            if (integrationTests) {
                arguments.add("-D" + BuildDescription.FAILSAFE_PROPERTY);
            }
            return new MavenLoader(new Maven(root, arguments));
        }
        // Its stored data can still be read.
        return (scratch, progress) -> {
            throw noProject(root);
        };
    }
}
