package dev.barbell.benchmark;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.source.compiler.JdkTool;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A running {@code barbell watch}. */
final class WatchProcess implements AutoCloseable {
    /** As long as a user takes to type the next edit, at the least. */
    private static final Duration TYPING = Duration.ofSeconds(1);

    /** The default of {@code MarkSweepAlwaysCompactCount}. */
    private static final int COLLECTIONS_TO_COMPACT = 4;

    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("(?m)^Total +\\d+ +(\\d+)");

    /** {@code failed} are ids. Without a verdict, as when the code does not compile, it is not {@code passing}. */
    record Verdict(boolean passing, Set<String> failed) {}

    /** {@code seconds} are from the start of the wait. */
    record Failure(String id, double seconds) {}

    private final Process process;
    private final BufferedReader events;

    WatchProcess(Path barbell, Path project, String... options) throws IOException {
        process = new ProcessBuilder(Stream.concat(
                                Stream.of(barbell.toString(), "watch", "--format", "json", "--verbose"),
                                Stream.of(options))
                        .toList())
                .directory(project.toFile())
                .redirectError(project.resolveSibling(project.getFileName() + ".watch.log")
                        .toFile())
                .start();
        events = process.inputReader(StandardCharsets.UTF_8);
    }

    private JsonObject next() throws IOException {
        String line = events.readLine();
        if (line == null) {
            throw new IllegalStateException("watch has ended. Its log is beside the project.");
        }
        return JsonParser.parseString(line).getAsJsonObject();
    }

    private static boolean is(JsonObject event, String field, String value) {
        return event.has(field) && event.get(field).getAsString().equals(value);
    }

    /** Waits until all saves have been dealt with. */
    Verdict awaitVerdict() throws IOException {
        Set<String> failed = Set.of();
        for (JsonObject event = next(); ; event = next()) {
            if (is(event, "event", "idle")) {
                return new Verdict(event.get("passing").getAsBoolean(), failed);
            } else if (is(event, "event", "started")) {
                failed = Set.of();
            } else if (is(event, "event", "finished")) {
                failed = event.getAsJsonArray("failed").asList().stream()
                        .map(JsonElement::getAsString)
                        .collect(Collectors.toSet());
            }
        }
    }

    /** For a project that is to pass by now. */
    void awaitNextEdit() throws IOException, InterruptedException {
        Verdict verdict = awaitVerdict();
        if (!verdict.passing()) {
            throw new IllegalStateException("The project fails without a fault: " + verdict.failed());
        }
        Thread.sleep(TYPING.toMillis());
    }

    /** Nothing if the round ends without one. */
    Optional<Failure> awaitFailure() throws IOException {
        long start = System.nanoTime();
        for (JsonObject event = next(); !is(event, "event", "idle"); event = next()) {
            if (is(event, "outcome", "failed")) {
                return Optional.of(new Failure(event.get("id").getAsString(), (System.nanoTime() - start) / 1e9));
            }
        }
        return Optional.empty();
    }

    /**
     * The bytes that are in use after a full collection. The serial collector leaves dead space in three of four, and
     * counts it as arrays.
     */
    long liveHeap(Path folder) throws IOException, InterruptedException {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS_TO_COMPACT; i++) {
            least = Math.min(least, heapAfterCollection(folder));
        }
        return least;
    }

    private long heapAfterCollection(Path folder) throws IOException, InterruptedException {
        String jcmd =
                JdkTool.in(Path.of(System.getProperty("java.home")), "jcmd").toString();
        String histogram = TimedRun.of(
                        folder, "heap", List.of(jcmd, Long.toString(process.pid()), "GC.class_histogram"))
                .succeeded()
                .output();
        return Long.parseLong(HISTOGRAM_TOTAL
                .matcher(histogram)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    @Override
    public void close() throws IOException {
        try (OutputStream keys = process.getOutputStream()) {
            keys.write('q');
        }
        events.transferTo(Writer.nullWriter());
        process.onExit().join();
    }
}
