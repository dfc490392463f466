package dev.barbell.benchmark;

import dev.barbell.core.io.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.FileUtils;

/** Finds the tests that each fault breaks by running its subject's whole suite with Maven. Nothing in it is timed. */
record FullRuns(Results results, int jobs) {
    private static final Duration LONGEST_SUITE = Duration.ofMinutes(45);

    /** All the faults, with lists for those of these subjects that have none, or that are asked for again. */
    List<RealFault> update(List<RealFault> faults, List<Subject> subjects) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(jobs);
        try {
            List<Future<RealFault>> runs = new ArrayList<>();
            for (RealFault fault : faults) {
                Optional<Subject> subject = subjects.stream()
                        .filter(each -> each.name().equals(fault.subject()))
                        .findFirst();
                runs.add(threads.submit(() -> results.of(
                                fault.id() + ".failing",
                                subject.isPresent()
                                        && (results.again() || fault.failing().isEmpty()),
                                RealFault.class,
                                () -> run(fault, subject.orElseThrow()))
                        .orElse(fault)));
            }
            List<RealFault> updated = new ArrayList<>();
            for (Future<RealFault> run : runs) {
                updated.add(Tasks.result(run));
            }
            return updated;
        } finally {
            threads.shutdownNow();
        }
    }

    private RealFault run(RealFault fault, Subject subject) throws IOException, InterruptedException {
        Path folder = results.home().resolve(fault.id());
        new SubjectLayout(subject, folder).create();
        Files.write(fault.fileIn(folder), fault.source(subject, results.home()));
        List<String> command =
                List.of("mvn", "-B", "test", "-Dmaven.test.failure.ignore", "-Dsurefire.rerunFailingTestsCount=2");
        TimedRun.of(folder, "full", command, Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"), LONGEST_SUITE)
                .succeeded();
        List<String> failing =
                Outcomes.ofSurefire(folder.resolve("target/surefire-reports")).failed();
        FileUtils.deleteDirectory(folder.toFile());
        return new RealFault(fault.id(), fault.subject(), fault.file(), fault.earlier(), failing);
    }
}
