package dev.barbell.core.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** The jars that go into a test JVM. This bundle carries them. The agent's manifest names the probes' jar beside it. */
public record RunnerJars(Path probes, Path agent, Path runner) {
    public static RunnerJars unpack(Path folder) throws IOException {
        return new RunnerJars(
                unpack("dev.barbell.probes.jar", folder),
                unpack("dev.barbell.agent.jar", folder),
                unpack("dev.barbell.runner.jar", folder));
    }

    private static Path unpack(String name, Path folder) throws IOException {
        Path jar = folder.resolve(name);
        try (InputStream in = Objects.requireNonNull(RunnerJars.class.getResourceAsStream(name), name)) {
            Files.copy(in, jar, StandardCopyOption.REPLACE_EXISTING);
        }
        return jar;
    }
}
