package dev.barbell.core.jvm;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import dev.barbell.source.copy.ClassFiles;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program's {@code main} with probes. It may wait for its user, so it has no time limit. */
public record ProgramRunner(RunContext context, ProgramCase program) {
    private static final int POLL_MILLIS = 100;

    public RecordedTest run() throws IOException, InterruptedException {
        ProjectModule module = module();
        Path events = context.scratch().resolve("program.events");
        List<String> main =
                new ArrayList<>(List.of("dev.barbell.runner.ProgramMain", events.toString(), program.mainClass()));
        main.addAll(program.arguments());
        ProcessBuilder jvm = JvmCommand.of(jvmOf(module), context, true).build(main);
        if (program.input() != null) {
            jvm.redirectInput(program.input().toFile());
        }
        Process process = context.host().startProgram(jvm);
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                context.host().progress().checkCancelled();
            }
            context.host().progress().checkCancelled();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(events)))) {
            return read(
                    new EventReader(in, new SuiteId(module.name()), context),
                    program.toTest(new SuiteId(module.name())),
                    process.exitValue());
        } catch (EOFException | NoSuchFileException e) {
            throw new InputException(
                    "The program's JVM was halted with exit code " + process.exitValue()
                            + ", so nothing was recorded. Let the program end by itself or by System.exit.",
                    e);
        }
    }

    private ProjectModule module() {
        String file = ClassFiles.resourceOf(program.mainClass());
        return context.project().modules().stream()
                .filter(module -> Stream.concat(module.main().classes().stream(), module.testClasses().stream())
                        .anyMatch(folder -> Files.exists(folder.resolve(file))))
                .findFirst()
                .orElseThrow(() -> new InputException("The project has no class " + program.mainClass()
                        + ". Give its whole name, with the package."));
    }

    /** That of the tests, where there is one, as only it has the libraries that are needed at run time alone. */
    private TestJvm jvmOf(ProjectModule module) {
        return context.project()
                .suiteOf(module)
                .map(TestSuite::jvm)
                .orElseGet(() -> TestJvm.plain(
                        module.main().compiler().language().jdkHome(),
                        List.of(),
                        Stream.concat(module.main().ownClassPath().stream(), module.testClassPath().stream())
                                .distinct()
                                .toList(),
                        module.folder(),
                        Map.of()));
    }

    private RecordedTest read(EventReader reader, TestMethod test, int exitCode) throws IOException {
        List<Trace> initializers = new ArrayList<>();
        long start = 0;
        while (true) {
            JvmEvent event = reader.next();
            if (event instanceof JvmEvent.RanOnce once) {
                initializers.add(once.code().trace());
            } else if (event instanceof JvmEvent.Broken) {
                throw new InputException(program.mainClass()
                        + " has no public static void main(String[]) that can be run. Name a class that has one.");
            } else if (event instanceof JvmEvent.Started started) {
                start = started.at().nanos();
            } else if (event instanceof JvmEvent.Finished end) {
                long nanos = end.at().nanos() - start;
                String thrown = end.ending().stackTrace();
                String failure =
                        !thrown.isEmpty() ? thrown : exitCode == 0 ? null : "It ended with exit code " + exitCode;
                Outcome outcome = failure == null ? Outcome.PASSED : Outcome.FAILED;
                String version =
                        Objects.requireNonNull(context.probed()).program().version();
                List<TestCoverage.Invocation> run = List.of(new TestCoverage.Invocation(
                        program.name(), outcome, nanos, end.at().before().trace()));
                // What the user has just run replaces the last run of that name, however it ended.
                return new RecordedTest(
                        new TestResult(test, outcome, nanos, failure, 0),
                        new TestCoverage(version, null, true, run, initializers, List.of(), List.of(), null));
            }
        }
    }
}
