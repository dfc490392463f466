package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.store.Store;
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

    @ArgGroup(exclusive = false, heading = "%nFor a project without Maven:%n")
    private @Nullable PlainLayout layout;

    public Path root() throws IOException {
        return rootOr(Path.of(""));
    }

    /** Refuses a folder that is no project, before anything is written into it. */
    public Path rootOr(Path fallback) throws IOException {
        Path given = (folder == null ? fallback : folder).toAbsolutePath().normalize();
        Path root = given.endsWith(POM) ? given.resolveSibling("") : given;
        if (!Files.isDirectory(root)) {
            throw new InputException(root + " is not a folder. Name the folder that holds the project.");
        }
        if (layout != null) {
            layout.check(root);
        } else if (!Files.exists(root.resolve(POM)) && !Files.isDirectory(root.resolve(Store.FOLDER))) {
            throw noProject(root);
        }
        return root.toRealPath();
    }

    private static InputException noProject(Path root) {
        return new InputException(root + " is not a Maven project: it has no pom.xml."
                + " Name the project's folder, or give its layout with --source, --test-source and --class-path.");
    }

    public ProjectLoader loader(Path root) {
        if (layout != null) {
            return new PlainLoader(root, layout);
        }
        if (Files.exists(root.resolve(POM))) {
            return new MavenLoader(new Maven(root, mavenArguments));
        }
        // Its stored data can still be read.
        return (scratch, progress) -> {
            throw noProject(root);
        };
    }
}
