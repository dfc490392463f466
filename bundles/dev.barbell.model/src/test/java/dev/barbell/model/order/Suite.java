package dev.barbell.model.order;

import dev.barbell.model.Programs;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.Changes;
import dev.barbell.model.change.CurrentSources;
import dev.barbell.model.change.Edit;
import dev.barbell.model.change.ExecutedCodeCache;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.change.FileOutline;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.OutcomeHistory;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A recording that is built by hand, of a program with the methods {@code A#a()} to {@code D#d()}. */
final class Suite {
    static final List<String> METHODS = List.of("A#a()", "B#b()", "C#c()", "D#d()");

    private static final Snapshot SNAPSHOT = new Snapshot("s", List.of(), Map.of(), OutputDigests.NONE, List.of());

    private final Program program = Programs.of(
            IntStream.range(0, METHODS.size()).mapToObj(Suite::method).toArray(Method[]::new));
    private final List<RecordedTest> tests = new ArrayList<>();

    /** Each is on the line of its number, from 1. */
    private static Method method(int index) {
        String key = METHODS.get(index);
        Body body = new Body(
                key, index + 1, 0, false, 1, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
                List.of(), List.of());
        return new Method(
                key.substring(0, 1), key.substring(2), 1, 0, List.of(), List.of(), List.of(body), List.of(), null);
    }

    /** {@code calls} has the classes that the test goes through, each called by the one before, as in {@code AB}. */
    Suite test(String name, int millis, String calls, Outcome... runs) {
        return test(name, null, millis, 0, calls, runs);
    }

    Suite test(String name, String group, int millis, int setUpMillis, String calls, Outcome... runs) {
        OutcomeHistory history = OutcomeHistory.NONE;
        for (Outcome run : runs) {
            history = history.then(run);
        }
        String[] parts = name.split("#");
        TestMethod test = new TestMethod(new SuiteId("main"), name, parts[0], parts[1], group, tests.size());
        Trace trace = Programs.chain(
                program,
                calls.chars().mapToObj(letter -> METHODS.get(letter - 'A')).toArray(String[]::new));
        List<TestCoverage.Invocation> invocations =
                List.of(new TestCoverage.Invocation(name, Outcome.PASSED, 0, trace));
        tests.add(new RecordedTest(
                new TestResult(test, Outcome.PASSED, millis * 1_000_000L, null, setUpMillis * 1_000_000L, history),
                new TestCoverage("1", SNAPSHOT.id(), true, invocations, List.of(), List.of(), List.of(), null)));
        return this;
    }

    /** A test that calls {@code A#a()} once for each of these states. */
    Suite reaching(String name, long... states) {
        return lasting(1, name, states);
    }

    Suite lasting(int millis, String name, long... states) {
        Trace trace = new Trace.Builder()
                .addAll(Programs.chain(program, METHODS.get(0)))
                .then(new EntryCalls(new int[states.length], states))
                .build();
        tests.add(new RecordedTest(
                new TestResult(
                        new TestMethod(new SuiteId("main"), "T#" + name, "T", name, null, tests.size()),
                        Outcome.PASSED,
                        millis * 1_000_000L,
                        null,
                        0),
                new TestCoverage(
                        "1",
                        SNAPSHOT.id(),
                        true,
                        List.of(new TestCoverage.Invocation(name, Outcome.PASSED, 0, trace)),
                        List.of(),
                        List.of(),
                        List.of(),
                        null)));
        return this;
    }

    /** After an edit in the method of each of these classes. */
    Prioritizer after(String edited) {
        Recording.Run run = new Recording.Run("1", SNAPSHOT.id(), List.of(), "", List.of(), true);
        Recording recording = new Recording(
                run,
                Map.of("1", program),
                Map.of(SNAPSHOT.id(), SNAPSHOT),
                tests,
                List.of(),
                List.of(),
                RecordingProgress.NONE);
        List<Edit> edits = edited.chars()
                .mapToObj(type -> new Edit(
                        Edit.Kind.STATEMENTS,
                        Character.toString(type),
                        Character.toString(Character.toLowerCase(type)),
                        type - 'A' + 1,
                        type - 'A' + 1,
                        1))
                .toList();
        CurrentSources sources = new CurrentSources() {
            @Override
            public Changes changesSince(Snapshot recorded) {
                return edits.isEmpty()
                        ? Changes.NONE
                        : new Changes(
                                List.of(new FileChange("All.java", FileRole.MAIN, List.of(), edits)),
                                Set.of(),
                                Set.of(),
                                Set.of(),
                                false);
            }

            @Override
            public boolean differs(TestInput input, SuiteId suite) {
                return false;
            }

            @Override
            public boolean mayOverride(Snapshot recorded, Set<String> classes, String method) {
                return false;
            }

            @Override
            public boolean selects(TestKey test) {
                return true;
            }

            @Override
            public boolean alwaysRuns(TestMethod test) {
                return false;
            }

            @Override
            public List<FileOutline> withWord(String word) {
                return List.of();
            }
        };
        return new Prioritizer(
                new OrderingInputs(recording, RiskRanking.of(recording)),
                new ChangeImpact(new ExecutedCodeCache(recording), sources));
    }
}
