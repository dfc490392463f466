package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.barbell.model.paths.PathCoverage;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.reliability.Variable;
import dev.barbell.probes.ProbeCollector;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.JdkTool;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.proof.BytecodeProver;
import dev.barbell.source.variables.FaultSites;
import dev.barbell.source.variables.MainSources;
import dev.barbell.source.variables.StaticAnalyzer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A project in a temporary folder, which is built, instrumented and run with real compilers and JVMs. */
final class Workshop implements Instrumenter.Listener {
    static final Language JAVA_17 = new Language(17, false, Path.of(System.getProperty("java.home")));

    record Run(String result, Trace trace) {}

    private final Path root;
    private final Language language;
    private final CopyCompiler compiler;
    private int compiledCopies;

    private List<Program> known = List.of();

    Workshop(Path root, CopyCompiler compiler) {
        this.root = root;
        this.compiler = compiler;
        language = compiler.language();
    }

    static Javac javac(Language language) {
        return new Javac(language, List.of("-g", "--release", "" + language.level()), null, List.of());
    }

    /** Skips the calling test without a JDK that has it. */
    static Javac javacAtLevel22() {
        String jdk = System.getenv("JAVA25_HOME");
        assumeTrue(jdk != null, "JAVA25_HOME is not set");
        return javac(new Language(22, false, Path.of(jdk)));
    }

    /** Returns the text of each program in a folder of {@code src/test/targets}, by its name. */
    Map<String, String> writeTargets(String level) throws IOException {
        Map<String, String> targets = new TreeMap<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/targets", level))) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString().replace(".java", "");
                targets.put(name, Files.readString(file));
                write(name, targets.get(name));
            }
        }
        return targets;
    }

    void write(String className, String text) throws IOException {
        Files.writeString(Files.createDirectories(root.resolve("src/targets")).resolve(className + ".java"), text);
    }

    /** As when the run on the last version stored nothing. */
    InstrumentedProgram instrumentKnowingOnly(InstrumentedProgram earlier) throws Exception {
        known = List.of(earlier.program());
        return instrument();
    }

    private SourceSet build() throws Exception {
        List<Path> files;
        try (Stream<Path> listed = Files.list(root.resolve("src/targets"))) {
            files = listed.sorted().toList();
        }
        Path classes = Files.createDirectories(root.resolve("classes"));
        Path folder = root.resolve("src");
        assertThat(compiler.compile(new CopyCompiler.Job(folder, files, List.of(), probes(), classes, scratch())))
                .isEmpty();
        List<SourceSet.Input> inputs = files.stream()
                .map(file -> new SourceSet.Input(folder, file, StandardCharsets.UTF_8))
                .toList();
        return new SourceSet("main", inputs, List.of(classes), List.of(), compiler);
    }

    FaultSites putAllSites(Program program) throws Exception {
        MainSources units = new MainSources(root, List.of(build()), scratch(), () -> {});
        return FaultSites.put(
                units,
                StaticAnalyzer.staticAnalysis(units, program).variables().values().stream()
                        .map(Variable::id)
                        .collect(Collectors.toSet()),
                program.files().stream().map(SourceFile::path).collect(Collectors.toSet()),
                probes());
    }

    InstrumentedProgram instrument() throws Exception {
        compiledCopies = 0;
        InstrumentedProgram instrumented = new Instrumenter(root, root.resolve("cache"), scratch(), probes())
                .instrument(List.of(build()), known, this);
        known = List.of(instrumented.program());

        return instrumented;
    }

    /** How many files the last instrumentation had to compile. */
    int compiledCopies() {
        return compiledCopies;
    }

    Map<String, Run> runOriginal(InstrumentedProgram program, List<String> names) throws Exception {
        return run(program, root.resolve("classes"), names);
    }

    Map<String, Run> runCopy(InstrumentedProgram program, List<String> names) throws Exception {
        return run(program, program.classesOf("main"), names);
    }

    Map<String, Run> run(InstrumentedProgram program, Path first, List<String> names) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                JdkTool.in(language.jdkHome(), "java").toString(),
                "-ea",
                "-Dbarbell.counters=" + program.slots(),
                "-cp",
                JdkTool.path(List.of(first, root.resolve("classes"), probes(), home(TargetMain.class))),
                TargetMain.class.getName()));
        command.addAll(names);
        Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> lines = java.inputReader().lines().toList();
        assertThat(java.waitFor()).as(String.join("\n", lines)).isZero();
        Map<String, Run> runs = new HashMap<>();
        for (String line : lines) {
            List<String> cells = List.of(line.split("\t"));
            Trace.Builder trace = new Trace.Builder();
            for (String cell : cells.subList(2, cells.size())) {
                String[] parts = cell.split(":");
                int counter = program.counterOf(Integer.parseInt(parts[0]));
                if (parts.length > 2) {
                    trace.passage(new RegionPassage(counter, Long.parseLong(parts[1])));
                } else {
                    trace.count(counter, Long.parseLong(parts[1]));
                }
            }
            runs.put(cells.get(0), new Run(cells.get(1), trace.build()));
        }
        return runs;
    }

    /** As if there were one test for each trace. */
    PathCoverage coverageOf(Program program, Trace... traces) {
        List<RecordedTest> tests = IntStream.range(0, traces.length)
                .mapToObj(i -> new RecordedTest(
                        new TestResult(
                                new TestMethod(new SuiteId("main"), "T#t" + i, "T", "t" + i, null, i),
                                Outcome.PASSED,
                                0,
                                null,
                                0),
                        new TestCoverage(
                                program.version(),
                                null,
                                true,
                                List.of(),
                                List.of(traces[i]),
                                List.of(),
                                List.of(),
                                null)))
                .toList();
        Recording.Run run = new Recording.Run(program.version(), null, List.of(), "", List.of(), true);
        return new PathCoverage(
                new Recording(
                        run,
                        Map.of(program.version(), program),
                        Map.of(),
                        tests,
                        List.of(),
                        List.of(),
                        RecordingProgress.NONE),
                new BytecodeProver(program, root.resolve("cache")));
    }

    private Path scratch() throws IOException {
        return Files.createTempDirectory(root, "scratch");
    }

    private static Path probes() throws Exception {
        return home(ProbeCollector.class);
    }

    private static Path home(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    @Override
    public void parsed() {}

    @Override
    public void compiling(String module, int files) {
        compiledCopies += files;
    }
}
