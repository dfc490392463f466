package dev.barbell.cli.project;

import com.google.gson.Gson;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.source.JdkTool;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has Maven compile a project up to its tests, with an extension that describes the build. */
record MavenLoader(Maven maven) implements ProjectLoader {
    private static final Pattern COMPILE_ERROR =
            Pattern.compile("\\[ERROR\\] (.+\\.java):\\[(\\d+)(?:,\\d+)?\\] (?:error: )?(.*)");
    private static final Pattern ERROR =
            Pattern.compile("\\[(?:ERROR|FATAL)\\] +(?!.*Some problems were|COMPILATION ERROR)(\\S.*)");

    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        progress.stage("Building with Maven", Progress.UNKNOWN);
        FileTime started = FileTime.from(Instant.now());
        Path extension = scratch.resolve("extension.jar");
        try (InputStream in = Objects.requireNonNull(MavenLoader.class.getResourceAsStream("extension.jar"))) {
            Files.copy(in, extension);
        }
        Path description = scratch.resolve("build.json");
        Path log = scratch.resolve("maven.log");
        List<String> arguments = List.of(
                "-q",
                "-Dmaven.ext.class.path=" + extension,
                "-D" + BuildDescription.FILE_PROPERTY + "=" + description,
                "process-test-classes");
        if (!maven.run(arguments, log) || !Files.exists(description)) {
            throw failure(new String(Files.readAllBytes(log), JdkTool.nativeCharset()), maven.folder());
        }
        BuildDescription build = new Gson().fromJson(Files.readString(description), BuildDescription.class);
        Project project = BuildLayout.of(build, maven, scratch).toProject();
        LastBuild.save(maven, build, project, started);
        return project;
    }

    @Override
    public Project loadQuickly(Path scratch, Progress progress) throws IOException, InterruptedException {
        Optional<Project> quick = new QuickBuild(maven, scratch, progress).load();
        return quick.isPresent() ? quick.get() : load(scratch, progress);
    }

    static InputException failure(String output, Path root) {
        String log = output.replaceAll("\033\\[[;\\d]*m", "").replace(root + File.separator, "");
        Matcher compile = COMPILE_ERROR.matcher(log);
        if (compile.find()) {
            return InputException.doesNotCompile(compile.group(1) + ":" + compile.group(2) + ": "
                    + compile.group(3).strip());
        }
        Matcher error = ERROR.matcher(log);
        String cause = (error.find()
                        ? error.group(1)
                        : log.strip().lines().findFirst().orElse("it gave no reason"))
                .replace(" -> [Help 1]", "")
                .replaceFirst("^Failed to execute goal .*? on project ", "");
        return new InputException("Maven cannot build the project: " + BuildTool.shortened(cause)
                + ". Run 'mvn test-compile' to see all of it.");
    }
}
