package dev.barbell.cli.project;

import com.google.common.io.Resources;
import com.google.gson.Gson;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildFolders;
import dev.barbell.core.project.BuildTool;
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
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Has Gradle compile a project up to its tests, with a script that describes the build.
 *
 * @param root the project's folder, which may be that of a subproject
 * @param projects the paths of those whose tests are to run; none for all in and below that folder
 * @param task the one that runs the tests
 */
record GradleLoader(Path root, List<String> arguments, List<String> projects, String task) implements ProjectLoader {
    private static final Pattern COMPILE_ERROR = Pattern.compile("(\\S.*\\.java:\\d+): error: (.*)");
    private static final Pattern CAUSE = Pattern.compile("(?s)\\* What went wrong:(.*?)\\* Try:");

    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        progress.stage("Building with Gradle", Progress.UNKNOWN);
        InputScanner scanner = new InputScanner(
                        root,
                        BuildFolders.gradleTopOf(root),
                        Stream.of(arguments, projects, List.of(task))
                                .flatMap(List::stream)
                                .toList())
                .beforeBuild();
        Path modules = Files.createTempDirectory(scratch, "modules");
        Path log = scratch.resolve("gradle.log");
        if (!BuildTool.GRADLE.run(
                command(scratch, "compile.gradle", BuildDescription.FILE_PROPERTY, modules, "barbellCompile"), log)) {
            throw failure(new String(Files.readAllBytes(log), JdkTool.nativeCharset()), "testClasses");
        }
        BuildDescription description = new BuildDescription();
        for (File file : new TreeSet<>(FileUtils.listFiles(modules.toFile(), null, false))) {
            description.modules.add(
                    new Gson().fromJson(Files.readString(file.toPath()), BuildDescription.Module.class));
        }
        return new BuildLayout(description).toProject(new GradleBuild(this, scanner.scan(description), scratch));
    }

    /** With one of Barbell's init scripts, which is given a path in a property. */
    ProcessBuilder command(Path scratch, String script, String property, Path path, String taskName)
            throws IOException {
        Path file = Files.write(
                scratch.resolve(script), Resources.toByteArray(Resources.getResource(GradleLoader.class, script)));
        List<String> all = new ArrayList<>(arguments);
        all.addAll(List.of(
                "--quiet",
                "--console=plain",
                "--continue",
                "--no-configuration-cache",
                "--init-script",
                file.toString(),
                "-P" + property + "=" + path));
        projects.forEach(
                project -> all.add((project.startsWith(":") ? "" : ":") + project.replace('/', ':') + ":" + taskName));
        if (projects.isEmpty()) {
            all.add(taskName);
        }
        return BuildTool.GRADLE.command(root, BuildFolders.gradleTopOf(root), all);
    }

    /** {@code taskName} is what the user can run to see the same. */
    InputException failure(String output, String taskName) {
        String log = output.replace(BuildFolders.gradleTopOf(root) + File.separator, "");
        Matcher compile = COMPILE_ERROR.matcher(log);
        if (compile.find()) {
            return InputException.doesNotCompile(
                    compile.group(1) + ": " + compile.group(2).strip());
        }
        Matcher cause = CAUSE.matcher(log);
        String words = (cause.find() ? cause.group(1) : log).strip();
        return new InputException("Gradle cannot build the project: "
                + BuildTool.shortened(words)
                + ". Run 'gradle " + taskName + "' to see all of it.");
    }
}
