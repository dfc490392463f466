package dev.barbell.core.project;

import com.google.common.base.Ascii;
import dev.barbell.core.host.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a project's build tool: its wrapper if it has one, or else the one on the path. */
public enum BuildTool {
    MAVEN("Maven", "mvn", ".cmd"),
    GRADLE("Gradle", "gradle", ".bat");

    public static final List<String> GRADLE_FILES =
            List.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

    private static final int LONGEST_MESSAGE = 400;

    private final String title;
    private final String program;
    private final String windowsSuffix;

    BuildTool(String title, String program, String windowsSuffix) {
        this.title = title;
        this.program = program;
        this.windowsSuffix = windowsSuffix;
    }

    /** Whether it is the folder that Maven or Gradle writes to, unless told otherwise. */
    public static boolean isUsualOutput(Path folder) {
        return (folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml")))
                || (folder.endsWith("build")
                        && GRADLE_FILES.stream().map(folder::resolveSibling).anyMatch(Files::exists));
    }

    /** A tool's own words, to be a part of a sentence. */
    public static String shortened(String message) {
        return Ascii.truncate(message, LONGEST_MESSAGE, "…").replaceFirst("\\.$", "");
    }

    /** Starts a process, and sees to its output. */
    public interface Starter {
        Process start(ProcessBuilder command) throws IOException;
    }

    @Override
    public String toString() {
        return title;
    }

    /** {@code top} is the build's own folder, where its wrapper is. */
    public String programIn(Path top) {
        String suffix = File.separatorChar == '\\' ? windowsSuffix : "";
        Path wrapper = top.resolve(program + "w" + suffix);
        return Files.isExecutable(wrapper) ? wrapper.toString() : program + suffix;
    }

    public ProcessBuilder command(Path folder, Path top, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(programIn(top)));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // Maven's own work is over before the optimizing compiler has paid for itself.
        builder.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (own, ours) -> ours + " " + own);
        return builder;
    }

    public Process start(ProcessBuilder command, Starter starter) {
        try {
            Process build = starter.start(command);
            build.getOutputStream().close();
            return build;
        } catch (IOException e) {
            throw new InputException(
                    "Cannot start " + title + " (" + command.command().get(0) + "). Install it and put it on the PATH.",
                    e);
        }
    }

    /** Returns whether it succeeded. */
    public boolean run(ProcessBuilder command, Path log) throws InterruptedException {
        Process build = start(command.redirectErrorStream(true).redirectOutput(log.toFile()), ProcessBuilder::start);
        try {
            return build.waitFor() == 0;
        } finally {
            kill(build);
        }
    }

    /** With all the JVMs that it has started. */
    public static void kill(Process build) {
        build.descendants().forEach(ProcessHandle::destroyForcibly);
        build.destroyForcibly();
    }
}
