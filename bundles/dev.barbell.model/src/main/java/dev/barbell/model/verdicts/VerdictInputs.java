package dev.barbell.model.verdicts;

import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.verdicts.InvocationVerdict.Case;
import dev.barbell.model.verdicts.Verdicts.Cause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Picks the invocations that can be judged, and puts what is known of them before the {@link RedundancyGrader}. */
final class VerdictInputs {
    private final Recording recording;
    private final TestIds ids;
    private final SharedCoverage sharedCoverage;
    private final CoverageEvidence evidence;
    private final SubjectEvidence subjects;
    private final IdentityHashMap<Trace, RoaringBitmap> coveredByShared = new IdentityHashMap<>();
    private final Map<Cause, Integer> unjudged = new EnumMap<>(Cause.class);

    VerdictInputs(Recording recording) {
        this.recording = recording;
        ids = recording.ids();
        sharedCoverage = new SharedCoverage(recording);
        evidence = new CoverageEvidence(recording.program());
        subjects = new SubjectEvidence(recording.program());
    }

    List<InvocationVerdict> judge(Predicate<TestMethod> wanted) {
        List<Case> cases = new ArrayList<>();
        List<RedundancyGrader.Run> runs = new ArrayList<>();
        for (RecordedTest test : recording.tests().stream()
                .filter(each -> wanted.test(each.test()))
                .sorted(Comparator.comparing(each -> ids.of(each.test())))
                .toList()) {
            List<Trace> traces = sharedCoverage.tracesOf(test);
            Cause cause = causeAgainst(test, traces);
            if (cause != null) {
                unjudged.merge(cause, 1, Integer::sum);
                continue;
            }
            List<TestCoverage.Invocation> invocations = test.coverage().invocations();
            RoaringBitmap shared = RoaringBitmap.or(traces.stream()
                    .skip(invocations.size())
                    .map(trace -> coveredByShared.computeIfAbsent(trace, evidence::coveredBy))
                    .iterator());
            shared.or(subjects.usesOf(test.coverage()));
            for (int index = 0; index < invocations.size(); index++) {
                Trace trace = invocations.get(index).trace();
                if (invocations.get(index).outcome() == Outcome.PASSED
                        && trace.sequence().length() > 0) {
                    Case run = new Case(test, ids.of(test.test()), index);
                    cases.add(run);
                    runs.add(new RedundancyGrader.Run(
                            trace.sequence(),
                            RoaringBitmap.or(evidence.coveredBy(trace), shared, subjects.directCallsOf(run))));
                }
            }
        }
        return verdictsOn(cases, runs);
    }

    /** A run of nothing but accessors gets a verdict only as a duplicate. */
    private List<InvocationVerdict> verdictsOn(List<Case> cases, List<RedundancyGrader.Run> runs) {
        record Twins(String shape, RedundancyGrader.Run run) {}
        Map<Twins, Case> firstTwins = new HashMap<>();
        List<Optional<Case>> originals = IntStream.range(0, cases.size())
                .mapToObj(i -> cases.get(i)
                        .shape()
                        .map(shape -> firstTwins.putIfAbsent(new Twins(shape, runs.get(i)), cases.get(i))))
                .toList();
        List<InvocationVerdict> verdicts = new ArrayList<>();
        for (RedundancyGrader.Finding finding : RedundancyGrader.judge(runs)) {
            Case subject = cases.get(finding.run());
            Case keeper = cases.get(finding.keeper());
            Case repeats = finding.repeats() == RedundancyGrader.NONE ? null : cases.get(finding.repeats());
            if (finding.grade() == Grade.REDUNDANT) {
                boolean isCopy = subject.shape().isPresent() && subject.shape().equals(keeper.shape());
                verdicts.add(new InvocationVerdict(
                        subject,
                        Grade.REDUNDANT,
                        keeper,
                        repeats,
                        isCopy ? keeper : originals.get(finding.run()).orElse(null),
                        ""));
            } else if (!subjects.runsOnlyAccessors(subject)) {
                verdicts.add(new InvocationVerdict(
                        subject,
                        finding.grade(),
                        keeper,
                        repeats,
                        null,
                        subjects.inWords(RoaringBitmap.andNot(
                                runs.get(finding.run()).covered(),
                                runs.get(finding.keeper()).covered()))));
            }
        }
        return verdicts;
    }

    private @Nullable Cause causeAgainst(RecordedTest test, List<Trace> traces) {
        TestCoverage coverage = test.coverage();
        if (test.result().outcome() != Outcome.PASSED || !coverage.whole()) {
            return Cause.NOT_PASSED;
        } else if (!coverage.codeVersion().equals(recording.run().codeVersion())) {
            return Cause.OLD;
        } else if (evidence.mayHaveRunUnprobed(coverage, traces)) {
            return Cause.UNPROBED;
        } else if (traces.stream().anyMatch(Trace::otherThreads)) {
            return Cause.THREADS;
        }
        return coverage.invocations().stream()
                        .allMatch(each -> each.trace().sequence().length() == 0)
                ? Cause.NO_CODE
                : null;
    }

    Map<Cause, Integer> unjudged() {
        return unjudged;
    }
}
