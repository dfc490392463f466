package dev.barbell.cli.project;

import com.google.common.io.Resources;
import com.google.gson.Gson;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.source.JdkTool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Has Gradle compile a project up to its tests, with a script that describes the build. */
record GradleLoader(Path root, List<String> arguments) implements ProjectLoader {
    static final List<String> BUILD_FILES =
            List.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

    private static final Pattern COMPILE_ERROR = Pattern.compile("(\\S.*\\.java:\\d+): error: (.*)");
    private static final Pattern CAUSE = Pattern.compile("(?s)\\* What went wrong:(.*?)\\* Try:");

    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        progress.stage("Building with Gradle", Progress.UNKNOWN);
        Path script = Files.write(
                scratch.resolve("describe.gradle"),
                Resources.toByteArray(Resources.getResource(GradleLoader.class, "describe.gradle")));
        Path modules = Files.createDirectory(scratch.resolve("modules"));
        Path log = scratch.resolve("gradle.log");
        List<String> all = new ArrayList<>(arguments);
        all.addAll(List.of(
                "--quiet",
                "--console=plain",
                "-Dorg.gradle.configuration-cache=false",
                "--init-script",
                script.toString(),
                "-P" + BuildDescription.FILE_PROPERTY + "=" + modules,
                "barbellDescribe"));
        if (!BuildTool.GRADLE.run(root, all, log)) {
            throw failure(
                    new String(Files.readAllBytes(log), JdkTool.nativeCharset()).replace(root + File.separator, ""));
        }
        BuildDescription build = new BuildDescription();
        for (File file : new TreeSet<>(FileUtils.listFiles(modules.toFile(), null, false))) {
            build.modules.add(new Gson().fromJson(Files.readString(file.toPath()), BuildDescription.Module.class));
        }
        return new BuildLayout(build, JUnitJars.Repository.ofUser(root, scratch)).toProject();
    }

    private static InputException failure(String log) {
        Matcher compile = COMPILE_ERROR.matcher(log);
        if (compile.find()) {
            return InputException.doesNotCompile(
                    compile.group(1) + ": " + compile.group(2).strip());
        }
        Matcher cause = CAUSE.matcher(log);
        String words = (cause.find() ? cause.group(1) : log).strip();
        return new InputException("Gradle cannot build the project: "
                + BuildTool.shortened(words)
                + ". Run 'gradle testClasses' to see all of it.");
    }
}
