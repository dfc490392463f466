package dev.barbell.model.change;

import dev.barbell.model.recording.RecordedTest;
import java.util.List;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * How the changes bear on one test.
 *
 * @param cause the strongest link to a change, in words; empty if the test is not affected
 * @param because all the changed inputs that select it, in words
 * @param leads the suspects that it tries
 * @param changedMethods the numbers of the changed methods that it enters
 * @param runsChangedFile whether it enters a changed file, or is in one
 * @param outdated whether its trace may differ from the recorded one, if only in its lines
 */
public record TestImpact(
        String cause,
        List<String> because,
        List<Lead> leads,
        RoaringBitmap changedMethods,
        boolean runsChangedFile,
        boolean outdated) {
    static final TestImpact NONE = new TestImpact("", List.of(), List.of(), new RoaringBitmap(), false, false);

    /** Of a test that has passed on today's inputs before, and on others since. */
    static final TestImpact PASSED_BEFORE = new TestImpact("", List.of(), List.of(), new RoaringBitmap(), false, true);

    /**
     * A place where a new fault may be.
     *
     * @param number tells it apart from the other suspects
     * @param weight how likely the fault is there, against the others
     */
    public record FaultCandidate(int number, double weight) {}

    /** The chance that the test fails if the fault is in the suspect. */
    public record Lead(FaultCandidate suspect, double chance) {}

    public boolean affected() {
        return !cause.isEmpty();
    }

    /** All that makes its test due. */
    public List<String> because(RecordedTest test) {
        String unproven =
                test.result().history().failedLast() ? "it failed in its last run" : "it has not passed with probes";
        return test.isKnownToPass()
                ? because
                : Stream.concat(because.stream(), Stream.of(unproven)).toList();
    }

    /** The same for a test that is due whatever has changed. */
    TestImpact alsoBecause(String reason) {
        return new TestImpact(
                affected() ? cause : reason,
                Stream.concat(because.stream(), Stream.of(reason)).toList(),
                leads,
                changedMethods,
                runsChangedFile,
                outdated);
    }
}
