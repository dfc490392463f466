package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The user's Maven: the project's wrapper if it has one, or else the one on the path.
 *
 * @param arguments the user's own, such as profiles and properties
 */
public record Maven(Path folder, List<String> arguments) {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** Returns whether it succeeded. */
    public boolean run(List<String> further, Path log) throws InterruptedException {
        Path wrapper = folder.resolve(WINDOWS ? "mvnw.cmd" : "mvnw");
        String plain = WINDOWS ? "mvn.cmd" : "mvn";
        List<String> command = new ArrayList<>(List.of(Files.isExecutable(wrapper) ? wrapper.toString() : plain, "-B"));
        command.addAll(arguments);
        command.addAll(further);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // A build that only compiles is over before the optimizing compiler has paid for itself.
        builder.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (own, ours) -> ours + " " + own);
        Process maven;
        try {
            maven = builder.start();
            maven.getOutputStream().close();
        } catch (IOException e) {
            throw new InputException(
                    "Cannot start Maven (" + command.get(0) + "). Install it and put it on the PATH.", e);
        }
        try {
            return maven.waitFor() == 0;
        } finally {
            maven.descendants().forEach(ProcessHandle::destroyForcibly);
            maven.destroyForcibly();
        }
    }
}
