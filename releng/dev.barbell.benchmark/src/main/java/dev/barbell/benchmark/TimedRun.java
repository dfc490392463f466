package dev.barbell.benchmark;

import dev.barbell.source.compiler.JdkTool;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * A command that has ended.
 *
 * @param testSeconds between Surefire's banner and its results, which is the life of its test JVM; 0 without a banner
 * @param stopped whether its tests reached the time limit
 */
record TimedRun(int code, double seconds, double testSeconds, boolean stopped, Path log) {
    static TimedRun of(Path folder, String name, List<String> command) throws IOException, InterruptedException {
        return of(folder, name, command, Map.of(), Duration.ofDays(1));
    }

    /** Starts one of the benchmark's own classes. */
    static List<String> commandFor(Class<?> main, String... options) {
        return Stream.of(
                        Stream.of(JdkTool.in(Path.of(System.getProperty("java.home")), "java")
                                .toString()),
                        Stream.of(options),
                        Stream.of(
                                "-cp",
                                Path.of(System.getProperty("java.class.path"))
                                        .toAbsolutePath()
                                        .toString(),
                                main.getName()))
                .flatMap(words -> words)
                .toList();
    }

    /** The output goes to a log beside the folder. */
    static TimedRun of(
            Path folder, String name, List<String> command, Map<String, String> environment, Duration testLimit)
            throws IOException, InterruptedException {
        Path log = folder.resolveSibling(folder.getFileName() + "." + name + ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        AtomicBoolean stopped = new AtomicBoolean();
        long start = System.nanoTime();
        long testsStart = 0;
        long testsEnd = 0;
        Process process = builder.start();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
                Writer kept = Files.newBufferedWriter(log)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                kept.write(line + "\n");
                if (line.endsWith(" T E S T S")) {
                    testsStart = System.nanoTime();
                    CompletableFuture.delayedExecutor(testLimit.toMillis(), TimeUnit.MILLISECONDS)
                            .execute(() -> {
                                stopped.set(true);
                                stop(process);
                            });
                } else if (line.endsWith("] Results:")) {
                    testsEnd = System.nanoTime();
                }
            }
            int code = process.waitFor();
            long end = System.nanoTime();
            double tests = testsStart == 0 ? 0 : ((testsEnd == 0 ? end : testsEnd) - testsStart) / 1e9;
            return new TimedRun(code, (end - start) / 1e9, tests, stopped.get(), log);
        } finally {
            stop(process);
        }
    }

    private static void stop(Process process) {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
    }

    TimedRun succeeded() {
        if (code != 0) {
            throw new IllegalStateException("A command ended with exit code " + code + ". See " + log + ".");
        }
        return this;
    }

    /** The output of a command that prints JSON, without the progress and the notes of Barbell and its JVM. */
    String json() throws IOException {
        return output().replaceFirst("(?ms)\\A.*?^(\\{$.*^\\}$).*", "$1");
    }

    String output() throws IOException {
        return Files.readString(log);
    }
}
