package dev.barbell.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.core.host.InputException;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.recording.WarmUp;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final int COUNTERS = 300;

    private static Program program(String version) {
        return program(version, 7);
    }

    private static Program program(String version, int complexity) {
        Body body = new Body(
                "A#a()", 1, 0, false, COUNTERS, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
                List.of(), List.of());
        Method method = new Method("A", "a()", 1, complexity, List.of(), List.of(), List.of(body), List.of(), null);
        return new Program(
                version, List.of(new SourceFile("main", "A.java", version, List.of(), List.of(method), null)));
    }

    private static RecordedTest test(String name, String version, Outcome outcome, Trace trace) {
        TestMethod test = new TestMethod(new SuiteId("main"), "T#" + name, "T", name, null, 0);
        List<Invocation> invocations = List.of(new Invocation(name, outcome, 5, trace));
        return new RecordedTest(
                new TestResult(test, outcome, 5, outcome == Outcome.FAILED ? name : null, 0),
                new TestCoverage(
                        version,
                        null,
                        outcome != Outcome.FAILED,
                        invocations,
                        List.of(trace),
                        List.of("A"),
                        List.of(
                                InputDependency.on(List.of(TestInput.of(TestInput.Kind.FILE, "http://" + name))),
                                new InputDependency(
                                        trace,
                                        List.of(
                                                new TestInput(TestInput.Kind.PROPERTY, name, version),
                                                TestInput.of(TestInput.Kind.ENTERED, "A")))),
                        null));
    }

    private static RecordedTest passed(String name, String version) {
        return test(
                name, version, Outcome.PASSED, new Trace.Builder().count(0, 1).build());
    }

    /** Without {@code finished}, it ends as a killed run does. */
    private static void record(Store store, String version, List<RecordedTest> tests, boolean finished)
            throws IOException {
        try (Closeable lock = store.lock();
                Journal journal = new Journal(store)) {
            journal.begin(
                    program(version), new Recording.Run(version, null, List.of("src"), "digest", List.of(), false));
            tests.forEach(journal::add);
            if (finished) {
                journal.complete();
                journal.commit();
            }
        }
    }

    private static List<RecordedTest> read(Store store) throws IOException {
        return store.read().map(Recording::tests).orElse(List.of());
    }

    @Test
    void aResultInANewModuleLeavesItsNamesakeAlone(@TempDir Path root) throws IOException {
        Store store = new Store(root);
        RecordedTest failed = test("a", "1", Outcome.FAILED, Trace.EMPTY);
        record(store, "1", List.of(failed), true);

        try (Journal journal = new Journal(store)) {
            journal.expect(new ModuleNames(Set.of("main", "added"), Set.of()));
            TestResult namesake = new TestResult(
                    new TestMethod(new SuiteId("added"), "T#a", "T", "a", null, 0), Outcome.PASSED, 1, null, 0);
            journal.update(journal.toKeep(namesake, WarmUp.NONE, true));
            journal.commit();
        }

        assertThat(read(store)).extracting(RecordedTest::result).containsExactly(failed.result());
    }

    @Provide
    Arbitrary<List<RecordedTest>> suites() {
        Arbitrary<Trace> traces = Arbitraries.maps(
                        Arbitraries.integers().between(0, COUNTERS - 1),
                        Arbitraries.longs().greaterOrEqual(1))
                .ofMaxSize(6)
                .map(counts -> {
                    Trace.Builder trace = new Trace.Builder().otherThreads(counts.size() == 2);
                    counts.forEach(
                            (counter, count) -> trace.count(counter, count).pair(counter % 2 - 1, 0));
                    counts.forEach((counter, marks) ->
                            trace.passage(new RegionPassage(counter, counter % 2 == 0 ? marks : -marks)));
                    int calls = counts.size() == 3 ? CallSequence.LIMIT + 1 : counts.size();
                    long[] states = counts.values().stream()
                            .mapToLong(count -> counts.size() == 4 ? 0 : -count)
                            .toArray();
                    trace.then(new EntryCalls(new int[states.length], states));
                    return trace.then(CallSequence.of(new int[calls], -counts.hashCode()))
                            .build();
                });
        Arbitrary<String> names = Arbitraries.of("a", "/", "\"", "\\", "\n", "\r", "=", " ", "é", "😀", "\u2028", "\0")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        return Combinators.combine(names, Arbitraries.of(Outcome.class), traces)
                .as((name, outcome, trace) -> test(name, "1", outcome, trace))
                .list()
                .uniqueElements(test -> test.test().name())
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(seed = "1", tries = 100)
    void whatIsWrittenIsReadBack(@ForAll("suites") List<RecordedTest> tests, @ForAll boolean finished)
            throws IOException {
        try (ScratchFolder project = ScratchFolder.create()) {
            Store store = new Store(project.folder());
            record(store, "1", tests, finished);

            Recording recording = store.read().orElseThrow();
            assertThat(recording.tests()).isEqualTo(tests);
            assertThat(recording.program().files()).isEqualTo(program("1").files());
            assertThat(recording.run().complete()).isEqualTo(finished);
        }
    }

    @Property(seed = "2", tries = 200)
    void aJournalCutAnywhereGivesEveryTestWhoseLineIsWhole(
            @ForAll("suites") List<RecordedTest> tests, @ForAll Random random) throws IOException {
        try (ScratchFolder project = ScratchFolder.create()) {
            Store store = new Store(project.folder());
            record(store, "1", tests, false);
            String whole = Files.readString(store.journal(), StandardCharsets.ISO_8859_1);
            int length = random.nextInt(whole.length());
            Files.writeString(store.journal(), whole.substring(0, length), StandardCharsets.ISO_8859_1);

            long wholeLines = Pattern.compile("\ntest [^\n]*")
                    .matcher(whole)
                    .results()
                    .filter(line -> line.end() <= length)
                    .count();
            assertThat(read(store)).isEqualTo(tests.subList(0, (int) wholeLines));
        }
    }

    @Property(seed = "3", tries = 300)
    void aDamagedSnapshotIsRefusedOrReadsTheSame(
            @ForAll("suites") List<RecordedTest> tests, @ForAll Random random, @ForAll boolean cut) throws IOException {
        try (ScratchFolder project = ScratchFolder.create()) {
            Store store = new Store(project.folder());
            record(store, "1", tests, true);
            byte[] bytes = Files.readAllBytes(store.snapshot());
            int place = random.nextInt(bytes.length);
            bytes[place] ^= (byte) (1 << random.nextInt(8));
            Files.write(store.snapshot(), cut ? Arrays.copyOf(bytes, place) : bytes);

            try {
                assertThat(read(store)).isEqualTo(tests);
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageContaining("cut off or damaged");
            }
        }
    }

    @Test
    void recordingOverADamagedSnapshotSetsItAside(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1")), true);
        Files.writeString(store.snapshot(), "not gzip");

        record(store, "1", List.of(passed("b", "1")), true);

        assertThat(read(store)).containsExactly(passed("b", "1"));
        assertThat(project.resolve(".barbell/recording.damaged")).hasContent("not gzip");
    }

    @Test
    void aNewerFormatIsNeitherReadNorReplaced(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1")), true);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(store.snapshot()))) {
            out.write("barbell 99\nsomething new\n".getBytes(StandardCharsets.UTF_8));
        }
        String before = store.stamp();

        assertThatThrownBy(store::read).hasMessageContaining("A newer Barbell");
        assertThatThrownBy(() -> record(store, "1", List.of(), true)).hasMessageContaining("A newer Barbell");
        assertThat(store.stamp()).isEqualTo(before);
    }

    @Test
    void afterAPartialRunEachTestNamesTheCodeThatItRanOn(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1"), passed("b", "1")), true);

        record(store, "2", List.of(passed("a", "2")), false);

        assertThat(read(store)).containsExactly(passed("a", "2"), passed("b", "1"));
        assertThat(store.read().orElseThrow().versions()).containsOnlyKeys("1", "2");
        assertThat(store.journal()).content().doesNotContain("http://");
    }

    @Test
    void aWholeRunDropsTheTestsThatAreGone(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1"), passed("b", "1")), true);
        record(store, "2", List.of(passed("a", "2")), true);

        assertThat(read(store)).containsExactly(passed("a", "2"));
        assertThat(store.read().orElseThrow().earlierPasses()).containsExactly(passed("a", "1"));
        assertThat(store.read().orElseThrow().versions()).containsOnlyKeys("1", "2");
    }

    @Test
    void replacedPassesAreKeptWithTheirCodeUpToABound(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        for (int run = 0; run < 12; run++) {
            String version = "v" + run;
            RecordedTest pass = passed("a", version);
            try (Closeable lock = store.lock();
                    Journal journal = new Journal(store)) {
                journal.add(new Snapshot(version, List.of(), Map.of(), OutputDigests.NONE, List.of()));
                journal.begin(program(version), new Recording.Run(version, version, List.of(), "", List.of(), false));
                journal.add(new RecordedTest(pass.result(), pass.coverage().movedTo(version, version, trace -> trace)));
                journal.complete();
                journal.commit();
            }
        }

        Recording recording = store.read().orElseThrow();

        assertThat(recording.earlierPasses())
                .extracting(pass -> pass.coverage().snapshot())
                .containsExactly("v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10");
        assertThat(recording.versions()).hasSize(9);
        assertThat(recording.snapshots()).hasSize(9);
    }

    @Test
    void aFailureKeepsTheLastWholeTrace(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1")), true);

        record(store, "2", List.of(test("a", "2", Outcome.FAILED, Trace.EMPTY)), true);

        assertThat(read(store).get(0).result().outcome()).isEqualTo(Outcome.FAILED);
        assertThat(read(store).get(0).coverage()).isEqualTo(passed("a", "1").coverage());
    }

    @Test
    void shortRunsAreAddedToTheRecordingUntilTheyAreATwentiethOfIt(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        List<RecordedTest> tests = new ArrayList<>(
                IntStream.range(0, 40).mapToObj(i -> passed("t" + i, "1")).toList());
        record(store, "1", tests, true);
        List<Boolean> extended = new ArrayList<>();

        for (int run = 0; run < 4; run++) {
            String before = Files.readString(store.snapshot(), StandardCharsets.ISO_8859_1);
            String version = run == 1 ? "1" : "later" + run;
            tests.set(
                    run,
                    test(
                            "t" + run,
                            version,
                            Outcome.PASSED,
                            new Trace.Builder().count(run + 1, 7).build()));
            try (Closeable lock = store.lock();
                    Journal journal = new Journal(store)) {
                journal.add(program(version));
                journal.add(tests.get(run));
                journal.commit();
            }
            extended.add(Files.readString(store.snapshot(), StandardCharsets.ISO_8859_1)
                    .startsWith(before));

            assertThat(read(store)).isEqualTo(tests);
            assertThat(store.read().orElseThrow().version(version).files())
                    .isEqualTo(program(version).files());
        }

        assertThat(extended).containsExactly(true, true, false, true);
    }

    @Test
    void aFullerDescriptionOfTheSameCodeReplacesTheStoredOne(@TempDir Path project) throws IOException {
        Store store = new Store(project);
        record(store, "1", List.of(passed("a", "1")), true);

        try (Closeable lock = store.lock();
                Journal journal = new Journal(store)) {
            journal.add(program("1", 9));
            journal.commit();
        }

        assertThat(store.read().orElseThrow().program().methods().get(0).complexity())
                .isEqualTo(9);
    }

    @Test
    void onlyOneWriterHoldsTheLock(@TempDir Path project) throws IOException {
        try (Closeable lock = new Store(project).lock()) {
            assertThatThrownBy(new Store(project)::lock).hasMessageContaining("Another Barbell");
        }
        assertThatCode(() -> new Store(project).lock().close()).doesNotThrowAnyException();
    }
}
