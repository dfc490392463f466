package dev.barbell.maven;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.logging.Log;

/** Runs the command line that is packed into the plug-in, and passes what it prints to Maven's log. */
record EmbeddedCli(List<String> jvmArguments, Log log) {
    private static final String FAILURE = "Failed: ";

    enum Ending {
        DONE,
        FAILED,
        BROKEN
    }

    Ending run(File project, Arguments arguments) throws MojoExecutionException {
        try {
            Path jar = Files.createTempFile("barbell", ".jar");
            try (InputStream packed = Objects.requireNonNull(EmbeddedCli.class.getResourceAsStream("barbell.jar"))) {
                Files.copy(packed, jar, StandardCopyOption.REPLACE_EXISTING);
                return run(jar, project, arguments);
            } finally {
                Files.deleteIfExists(jar);
            }
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot start Barbell: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Barbell was stopped.", e);
        }
    }

    private Ending run(Path jar, File project, Arguments arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-Xss16m", "-Dsun.misc.unsafe.memory.access=allow"));
        command.addAll(jvmArguments);
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(arguments.words());
        ProcessBuilder builder = new ProcessBuilder(command).directory(project).redirectErrorStream(true);
        String thisMaven = Path.of(System.getProperty("maven.home", ""), "bin").toString();
        builder.environment().merge("PATH", thisMaven, (path, first) -> first + File.pathSeparator + path);
        Process barbell = builder.start();
        try (BufferedReader output = barbell.inputReader(StandardCharsets.UTF_8)) {
            boolean namedAFailure = false;
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                show(line);
                namedAFailure |= line.startsWith(FAILURE);
            }
            return switch (barbell.waitFor()) {
                case 0 -> Ending.DONE;
                // A JVM that cannot start ends with 1 too.
                case 1 -> namedAFailure ? Ending.FAILED : Ending.BROKEN;
                default -> Ending.BROKEN;
            };
        } finally {
            barbell.destroy();
        }
    }

    private void show(String line) {
        if (line.startsWith(FAILURE)) {
            log.error(line);
        } else {
            log.info(line);
        }
    }
}
