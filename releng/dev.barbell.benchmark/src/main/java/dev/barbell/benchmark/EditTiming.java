package dev.barbell.benchmark;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/** Times the way from an edit to its first failure. Each edit starts from a project that is built and recorded. */
record EditTiming(Subject subject, Path folder, Path barbell) {
    private static final int FAULTS = 5;

    EditLoop measure(List<RealFault> all) throws IOException, InterruptedException {
        if (suitsEkstazi() && folder.toRealPath().startsWith("/tmp")) {
            throw new IllegalStateException(
                    "Ekstazi ignores classes under /tmp, so it would select nothing. Choose another --folder.");
        }
        List<RealFault> faults = sample(all);
        Map<String, Double> failFast = failFast(all);

        RealFault first = faults.get(0);
        double maven = afterEdit(first, "maven", List.of("mvn", "-B", "test"));
        double fullRun = afterEdit(first, "full-run", List.of(barbell.toString(), "run", "--verbose"));
        Double ekstazi = ekstazi(first);
        restore();
        FileUtils.deleteQuietly(folder.resolve(".barbell/cache/analysis.bin").toFile());
        long start = System.nanoTime();
        RecordingAnalysis analysis =
                new ProjectSession(folder).storedAnalysis(Progress.SILENT).orElseThrow();
        analysis.changes().prepare();
        analysis.order(OrderRequest.USUAL);
        double firstAnalysis = (System.nanoTime() - start) / 1e9;
        return new EditLoop(
                subject.name(), maven, failFast, fullRun, ekstazi, firstAnalysis, reranking(analysis, faults));
    }

    static List<RealFault> sample(List<RealFault> all) {
        int count = Math.min(FAULTS, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList();
    }

    /** The seconds of {@code run --fail-fast} on a sample of the faults, by fault. */
    Map<String, Double> failFast(List<RealFault> all) throws IOException, InterruptedException {
        Map<String, Double> seconds = new LinkedHashMap<>();
        for (RealFault fault : sample(all)) {
            seconds.put(
                    fault.id(),
                    afterEdit(fault, "fail-fast", List.of(barbell.toString(), "run", "--fail-fast", "--verbose")));
        }
        restore();
        return seconds;
    }

    private double reranking(RecordingAnalysis analysis, List<RealFault> faults)
            throws IOException, InterruptedException {
        DoubleStream.Builder seconds = DoubleStream.builder();
        for (RealFault fault : faults) {
            try (Edits edits = edit(fault)) {
                long start = System.nanoTime();
                analysis.order(OrderRequest.USUAL);
                seconds.add((System.nanoTime() - start) / 1e9);
            }
        }
        return new Median().evaluate(seconds.build().toArray());
    }

    /** It knows JUnit 3 and 4 only. */
    private boolean suitsEkstazi() {
        return subject.surefireProvider().equals("junit4");
    }

    /** Its agent does not start under Surefire 3, and Surefire 2 cannot leave out single methods. */
    private @Nullable Double ekstazi(RealFault fault) throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("ekstazi.xml"),
                Files.readString(folder.resolve("pom.xml"))
                        .replaceFirst("(surefire-plugin</artifactId><version>)[^<]*", "$1" + Peers.SUREFIRE_FOR_EKSTAZI)
                        .replaceFirst("<excludesFile>.*</excludesFile>", ""));
        FileUtils.deleteDirectory(folder.resolve(".ekstazi").toFile());
        List<String> command =
                List.of("mvn", "-B", "-f", "ekstazi.xml", Peers.EKSTAZI + ":ekstazi", "-Dmaven.test.failure.ignore");
        Map<String, String> environment = Peers.EKSTAZI_ENVIRONMENT;
        restore();
        if (!suitsEkstazi()
                || TimedRun.of(folder, "ekstazi-first", command, environment, Duration.ofDays(1))
                                .code()
                        != 0) {
            return null;
        }
        FileUtils.deleteDirectory(folder.resolve("target/surefire-reports").toFile());
        try (Edits edits = edit(fault)) {
            TimedRun run = TimedRun.of(folder, "ekstazi", command, environment, Duration.ofDays(1));
            return Outcomes.ofSurefire(folder.resolve("target/surefire-reports"))
                            .failed()
                            .containsAll(fault.failing())
                    ? run.seconds()
                    : null;
        }
    }

    private Edits edit(RealFault fault) throws IOException, InterruptedException {
        Edits edits = new Edits();
        edits.write(fault.fileIn(folder), fault.source(subject, folder.resolveSibling("")));
        return edits;
    }

    private double afterEdit(RealFault fault, String name, List<String> command)
            throws IOException, InterruptedException {
        restore();
        try (Edits edits = edit(fault)) {
            TimedRun run = TimedRun.of(folder, fault.id() + "." + name, command);
            if (run.code() != 1) {
                throw new IllegalStateException("No test failed. See " + run.log() + ".");
            }
            return run.seconds();
        }
    }

    /** Forgets the last fault's failures, and has the project built. */
    void restore() throws IOException, InterruptedException {
        forgetRuns();
        TimedRun.of(folder, "restore", List.of(barbell.toString(), "run", "--affected"))
                .succeeded();
    }

    /** Puts back the recording as it was at the first call. */
    void forgetRuns() throws IOException {
        Path clean = folder.resolveSibling(subject.name() + ".recorded");
        if (!Files.exists(clean)) {
            FileUtils.copyDirectory(folder.resolve(".barbell").toFile(), clean.toFile());
        }
        FileUtils.deleteDirectory(folder.resolve(".barbell").toFile());
        FileUtils.copyDirectory(clean.toFile(), folder.resolve(".barbell").toFile());
    }
}
