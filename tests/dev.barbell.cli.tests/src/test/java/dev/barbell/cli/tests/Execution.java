package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A process whose output goes to files beside its folder. */
final class Execution {
    private final Process process;
    private final Path out;
    private final Path err;

    Execution(List<String> command, Path folder) throws IOException {
        // Outside the build, where they would count as its inputs.
        Path beside =
                folder.getParent().endsWith("project") ? folder.getParent().getParent() : folder.getParent();
        out = Files.createTempFile(beside, "out", ".txt");
        err = Files.createTempFile(beside, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        builder.environment()
                .put("GRADLE_OPTS", "-XX:TieredStopAtLevel=1 -Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1");
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    Process process() {
        return process;
    }

    /** So far. */
    String out() {
        try {
            return Files.readString(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Result result() throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ends").isTrue();
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime()).as("the wait ends").isLessThan(end);
            Thread.sleep(50);
        }
    }
}
