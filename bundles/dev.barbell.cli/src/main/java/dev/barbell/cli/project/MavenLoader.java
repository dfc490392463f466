package dev.barbell.cli.project;

import com.google.common.io.Resources;
import com.google.gson.Gson;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.MavenCommand;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.source.compiler.JdkTool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has Maven compile a project up to its tests, with an extension that describes the build.
 *
 * @param root the project's folder, which may be that of a module
 * @param maven in the top folder of the build
 * @param phase the one that runs the tests
 */
record MavenLoader(Path root, MavenCommand maven, String phase) implements ProjectLoader {
    static final String USUAL_PHASE = "test";

    private static final String DESCRIPTION = "build.json";
    private static final String LOG = "maven.log";
    private static final String EXTENSIONS = "-Dmaven.ext.class.path=";
    private static final Pattern COMPILE_ERROR =
            Pattern.compile("\\[ERROR\\] (.+\\.java):\\[(\\d+)(?:,\\d+)?\\] (?:error: )?(.*)");

    /** Checkstyle words its findings as the compiler does. */
    private static final Pattern OTHER_GOAL_FAILED = Pattern.compile("Failed to execute goal (?!\\S*[cC]ompil)");

    private static final Pattern ERROR =
            Pattern.compile("\\[(?:ERROR|FATAL)\\] +(?!.*Some problems were|COMPILATION ERROR)(\\S.*)");

    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        InputScanner scanner = beginBuild(progress);
        boolean compiled = BuildTool.MAVEN.run(compileCommand(scratch), scratch.resolve(LOG));
        return read(compiled, scanner, scratch, null);
    }

    @Override
    public Project loadToTest(Path scratch, Progress progress) throws IOException, InterruptedException {
        if (packages()) {
            return load(scratch, progress);
        }
        InputScanner scanner = beginBuild(progress);
        PausedMaven paused = new PausedMaven(compileCommand(scratch), scratch, scratch.resolve(LOG));
        try {
            return read(paused.awaitCompiled(), scanner, scratch, paused);
        } catch (IOException | InterruptedException | RuntimeException e) {
            paused.close();
            throw e;
        }
    }

    private InputScanner beginBuild(Progress progress) throws IOException {
        progress.stage("Building with Maven", Progress.UNKNOWN);
        LastBuild.forget(root);
        return scanner().beforeBuild();
    }

    private ProcessBuilder compileCommand(Path scratch) throws IOException {
        return command(
                scratch,
                BuildDescription.FILE_PROPERTY,
                scratch.resolve(DESCRIPTION),
                packages() ? "package" : "process-test-classes");
    }

    private Project read(boolean compiled, InputScanner scanner, Path scratch, @Nullable PausedMaven paused)
            throws IOException {
        Path file = scratch.resolve(DESCRIPTION);
        if (!compiled || !Files.exists(file)) {
            throw failure(
                    new String(Files.readAllBytes(scratch.resolve(LOG)), JdkTool.nativeCharset()),
                    maven.folder(),
                    packages() ? "package -DskipTests" : "test-compile");
        }
        BuildDescription description = new Gson().fromJson(Files.readString(file), BuildDescription.class);
        BuildInputs inputs = scanner.scan(description);
        LastBuild.save(root, description, inputs);
        return new BuildLayout(description).toProject(new MavenBuild(this, description, inputs, scratch, null, paused));
    }

    /** Whether modules have each other as jars by the time that their tests run. */
    boolean packages() {
        return !phase.equals(USUAL_PHASE);
    }

    InputScanner scanner() throws IOException {
        return new InputScanner(
                root,
                maven.folder(),
                Stream.concat(maven.arguments().stream(), Stream.of(phase)).toList());
    }

    /** With the extension, which is given a path in a property. */
    ProcessBuilder command(Path scratch, String property, Path path, String goal) throws IOException {
        Path extension = Files.write(
                scratch.resolve("extension.jar"),
                Resources.toByteArray(Resources.getResource(MavenLoader.class, "extension.jar")));
        String extensions = Stream.concat(
                        Stream.of(extension.toString()),
                        maven.arguments().stream()
                                .filter(argument -> argument.startsWith(EXTENSIONS))
                                .map(argument -> argument.substring(EXTENSIONS.length())))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of("-q", EXTENSIONS + extensions, "-D" + property + "=" + path));
        if (!root.equals(maven.folder())) {
            arguments.add("-D" + BuildDescription.FOLDER_PROPERTY + "=" + root);
        }
        arguments.add(goal);
        return maven.command(arguments);
    }

    @Override
    public Project loadQuickly(Path scratch, Progress progress) throws IOException, InterruptedException {
        Optional<Project> quick = new QuickBuild(this, scratch, progress).load();
        return quick.isPresent() ? quick.get() : loadToTest(scratch, progress);
    }

    /** {@code goal} is what the user can run to see the same. */
    static InputException failure(String output, Path root, String goal) {
        String log = output.replaceAll("\033\\[[;\\d]*m", "").replace(root + File.separator, "");
        Matcher compile = COMPILE_ERROR.matcher(log);
        if (compile.find() && !OTHER_GOAL_FAILED.matcher(log).find()) {
            return InputException.doesNotCompile(compile.group(1) + ":" + compile.group(2) + ": "
                    + compile.group(3).strip());
        }
        Matcher error = ERROR.matcher(log);
        String cause = (error.find()
                        ? error.group(1)
                        : log.strip().lines().findFirst().orElse("it gave no reason"))
                .replace(" -> [Help 1]", "")
                .replaceFirst("^Failed to execute goal .*? on project ", "");
        return new InputException("Maven cannot build the project: " + BuildTool.shortened(cause) + ". Run 'mvn " + goal
                + "' to see all of it.");
    }
}
