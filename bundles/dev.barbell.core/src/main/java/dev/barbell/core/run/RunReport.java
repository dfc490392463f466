package dev.barbell.core.run;

import com.google.common.base.Strings;
import dev.barbell.core.analysis.FailureAnalysis;
import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.analysis.ProbeGap;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.store.LastRun;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.ParseTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tests of one run, in the order in which they really ran.
 *
 * @param testTime from the start of the first test JVM to the end of the last
 * @param gaps the code that ran without probes or could not be resolved
 * @param notes what the run did not see, in sentences
 */
public record RunReport(
        List<Ran> tests,
        ExecutionCounts executions,
        Duration testTime,
        ParseTime parseTime,
        List<ProbeGap> gaps,
        OmittedTests leftOut,
        List<String> notes) {
    /** {@code because} has the changes that select it. */
    public record Ran(String id, TestResult result, List<String> because, FailureClues clues) {}

    public static RunReport of(
            Collection<ObservedTest> runs,
            Duration testTime,
            @Nullable InstrumentedProgram probed,
            List<String> notes) {
        TestIds ids = new TestIds(runs.stream().map(run -> run.found().test()).toList());
        return new RunReport(
                runs.stream()
                        .map(run -> new Ran(ids.of(run.found().test()), run.result(), List.of(), FailureClues.NONE))
                        .toList(),
                runs.stream().map(ObservedTest::executions).reduce(ExecutionCounts.NONE, ExecutionCounts::plus),
                testTime,
                probed == null ? ParseTime.NONE : probed.parseTime(),
                probed == null ? List.of() : ProbeGap.in(probed.program()),
                OmittedTests.NOTHING,
                notes);
    }

    /** With what the run has left out, and why it has not left out each test. */
    RunReport explained(OmittedTests others, Function<TestMethod, List<String>> because) {
        return new RunReport(
                tests.stream()
                        .map(ran -> new Ran(
                                ran.id(),
                                ran.result(),
                                because.apply(ran.result().test()),
                                ran.clues()))
                        .toList(),
                executions,
                testTime,
                parseTime,
                gaps,
                others,
                notes);
    }

    /** The {@code ids} are of all recorded tests, so that a failure's names only that test. */
    RunReport withClues(FailureAnalysis analysis, TestIds ids) {
        List<Ran> all = tests.stream()
                .map(ran -> ran.result().outcome() == Outcome.FAILED
                        ? new Ran(
                                ran.id().equals(ran.result().test().name())
                                        ? ids.of(ran.result().test())
                                        : ran.id(),
                                ran.result(),
                                ran.because(),
                                analysis.of(ran.result()))
                        : ran)
                .toList();
        return new RunReport(all, executions, testTime, parseTime, gaps, leftOut, notes);
    }

    public RunReport withNote(String note) {
        return new RunReport(
                tests,
                executions,
                testTime,
                parseTime,
                gaps,
                leftOut,
                Stream.concat(Stream.of(note), notes.stream()).toList());
    }

    public LastRun summary() {
        Map<String, String> failures = new LinkedHashMap<>();
        failures()
                .forEach(ran ->
                        failures.put(ran.id(), Strings.nullToEmpty(ran.result().failure())));
        List<String> sentences = new ArrayList<>(leftOut.sentences());
        sentences.add(
                0,
                "Ran " + NumberFormats.count(tests.size(), "test method") + " in "
                        + NumberFormats.duration(testTime.toMillis() / 1000.0) + ".");
        leftOut.parts().stream()
                .filter(part -> part.why() == OmissionReason.UNAFFECTED)
                .forEach(part -> sentences.add(
                        "Selecting the tests saved " + NumberFormats.duration(part.seconds()) + " of test time."));
        return new LastRun(failures, sentences);
    }

    public List<Ran> failures() {
        return tests.stream()
                .filter(ran -> ran.result().outcome() == Outcome.FAILED)
                .toList();
    }
}
