package dev.barbell.cli.project;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildFolders;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.MavenCommand;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
        Path root = given.endsWith(POM) || BuildTool.GRADLE_FILES.stream().anyMatch(given::endsWith)
                ? given.resolveSibling("")
                : given;
        if (!Files.isDirectory(root)) {
            throw new InputException(root + " is not a folder. Name the folder that holds the project.");
        }
        if (layout != null) {
            layout.check(root);
        } else if (!Files.exists(root.resolve(POM))
                && !BuildFolders.isGradleProject(root)
                && !Files.isDirectory(root.resolve(ProjectSession.DATA_FOLDER))) {
            throw noProject(root);
        }
        return root.toRealPath();
    }

    private static InputException noProject(Path root) {
        return new InputException(root + " is not a Maven or Gradle project: it has no pom.xml or build.gradle."
                + " Name the project's folder, or give its layout with --source, --test-source and --class-path.");
    }

    /** Those that hold all that the project is built from. */
    public List<Path> foldersOf(Path root) throws IOException {
        if (layout != null) {
            return Stream.of(
                            List.of(root),
                            PlainLayout.folders(root, layout.sources),
                            PlainLayout.folders(root, layout.testSources))
                    .flatMap(List::stream)
                    .toList();
        }
        return List.of(
                Files.exists(root.resolve(POM)) ? BuildFolders.mavenTopOf(root) : BuildFolders.gradleTopOf(root));
    }

    /** The options' arguments come after those of {@code barbell.conf}, so they win. */
    public ProjectLoader loader(Path root) throws IOException {
        if (layout != null) {
            return new PlainLoader(root, layout);
        }
        boolean gradleAsked = !gradleArguments.isEmpty()
                || !Settings.of(root).build().gradleArguments().isEmpty();
        if (BuildFolders.isGradleProject(root) && (!Files.exists(root.resolve(POM)) || gradleAsked)) {
            Settings.BuildSettings settings = settingsOf(root, BuildFolders.gradleTopOf(root));
            return new GradleLoader(
                    root,
                    Stream.concat(settings.gradleArguments().stream(), gradleArguments.stream())
                            .toList(),
                    settings.modules(),
                    settings.phase().orElse("test"));
        } else if (Files.exists(root.resolve(POM))) {
            Path top = BuildFolders.mavenTopOf(root);
            Settings.BuildSettings settings = settingsOf(root, top);
            List<String> arguments = new ArrayList<>(settings.mavenArguments());
            if (!settings.modules().isEmpty()
                    && mavenArguments.stream().noneMatch(argument -> argument.matches("(-pl|--projects).*"))) {
                arguments.addAll(List.of("-pl", String.join(",", settings.modules())));
            }
            arguments.addAll(mavenArguments);
            String phase = settings.phase().orElse(MavenLoader.USUAL_PHASE);
            return new MavenLoader(
                    root,
                    new MavenCommand(top, arguments),
                    integrationTests && phase.matches("test|package") ? "post-integration-test" : phase);
        }
        // Its stored data can still be read.
        return (scratch, progress) -> {
            throw noProject(root);
        };
    }

    /** A module without settings of its own is built as the top folder's say, whichever modules those name. */
    private static Settings.BuildSettings settingsOf(Path root, Path top) throws IOException {
        if (Files.exists(root.resolve(Settings.FILE))) {
            return Settings.of(root).build();
        }
        Settings.BuildSettings ofTop = Settings.of(top).build();
        return new Settings.BuildSettings(ofTop.mavenArguments(), ofTop.gradleArguments(), List.of(), ofTop.phase());
    }
}
