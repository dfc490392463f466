package dev.barbell.model.order;

import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;

/** A test, or all the tests of a class that declares their order. */
public record TestGroup(List<CandidateTest> tests) {
    /** From this many seconds of set-up on, a class's tests are kept together. */
    public static final double COSTLY_SET_UP = 0.25;

    static final Comparator<TestGroup> AS_DISCOVERED =
            Comparator.comparingInt(group -> group.first().position());

    public TestMethod first() {
        return tests.get(0).test();
    }

    /** The class that it runs in, among all modules. */
    public TestKey classKey() {
        return new TestKey(first().suite(), first().className());
    }

    /** A test that failed last time is affected until it has passed. So is one that has never passed with probes. */
    public boolean isAffectedBy(ChangeImpact impact) {
        return tests.stream()
                .anyMatch(test ->
                        impact.on(test.test()).affected() || !test.recorded().isKnownToPass());
    }

    double ownSeconds() {
        double seconds = 0;
        for (CandidateTest test : tests) {
            seconds += test.result().seconds();
        }
        return seconds;
    }

    double setUpSeconds() {
        return tests.get(0).result().setUpSeconds();
    }

    /** When it runs on its own. */
    public double seconds() {
        return ownSeconds() + setUpSeconds();
    }

    double risk() {
        return tests.stream().mapToDouble(test -> test.byRisk().getRisk()).sum();
    }

    RoaringBitmap union(Function<CandidateTest, RoaringBitmap> set) {
        return tests.size() == 1
                ? set.apply(tests.get(0))
                : RoaringBitmap.or(tests.stream().map(set).iterator());
    }

    /** Nothing if none of its tests has failed, flaky ones aside. */
    OptionalInt runsSinceFailure() {
        return tests.stream()
                .flatMapToInt(test -> test.result().history().runsSinceFailure().stream())
                .min();
    }

    /** With its reason. */
    List<ExplainedTest> because(String reason) {
        String whole = reason + groupInWords(first());
        return tests.stream().map(test -> new ExplainedTest(test, whole)).toList();
    }

    /** Empty, or with a semicolon in front. */
    static String groupInWords(TestMethod test) {
        return test.group() == null
                ? ""
                : "; stays in the order that " + ShortNames.withoutPackages(test.group()) + " declares";
    }

    String timeInWords() {
        String own = NumberFormats.duration(ownSeconds());
        return setUpSeconds() < COSTLY_SET_UP
                ? own
                : own + " and " + NumberFormats.duration(setUpSeconds()) + " of set-up";
    }

    /** Empty, or with a semicolon in front. */
    String failureInWords() {
        int runs = runsSinceFailure().orElse(0);
        if (runs <= 1) {
            return runs == 0 ? "" : "; failed in its last run";
        }
        return "; failed " + runs + " runs ago";
    }
}
