package dev.barbell.core.run;

import com.google.common.collect.Sets;
import dev.barbell.core.change.SharedFiles;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestSelector;
import dev.barbell.core.run.RunLog.Entry;
import dev.barbell.core.run.RunLog.Standing;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks doubtful results in the build's own run, with all the tests before them and no probes. That run's verdict is
 * the one that counts.
 */
final class ResultConfirmation implements TestSelector, ResultListener {

    private final RunPlan plan;
    private final RunLog log;
    private final Set<Entry> fromProbes;
    private final Map<TestKey, Entry> doubted = new LinkedHashMap<>();
    private final Set<SuiteId> doubtedSuites = new TreeSet<>();
    private final Map<TestKey, ObservedTest> results = new LinkedHashMap<>();
    private final Map<SuiteId, Ending> outsideTests = new HashMap<>();
    private final Set<Path> written = new HashSet<>();

    private final Set<SuiteId> writingSuites = new TreeSet<>();

    /** {@code fromProbes} are the failures that probes may have caused. */
    ResultConfirmation(RunPlan plan, RunLog log, SharedFiles files, Set<Entry> fromProbes) {
        this.plan = plan;
        this.log = log;
        this.fromProbes = fromProbes;
        log.entries().forEach((key, entry) -> {
            if (isDoubtful(key, entry)) {
                doubted.put(key, entry);
            }
        });
        log.failuresOutsideTests().forEach((suite, entry) -> {
            if (entry.standing() == Standing.SHORTCUT || mayBeFromProbes(entry)) {
                doubtedSuites.add(suite);
            }
        });
        addWritingSuites(files);
    }

    /** A doubted test may depend on a file that a test of an earlier suite leaves. */
    private void addWritingSuites(SharedFiles files) {
        if (doubted.isEmpty()) {
            return;
        }
        Predicate<List<InputDependency>> writes = files.writersFor(doubted.entrySet().stream()
                .flatMap(test -> Stream.concat(
                        test.getValue().run().dependencies().stream(),
                        plan.known(test.getKey()).stream().flatMap(known -> known.dependencies().stream())))
                .distinct()
                .toList());
        plan.recording().tests().stream()
                .filter(test -> writes.test(test.dependencies()))
                .forEach(test -> writingSuites.add(test.test().suite()));
        log.runs().stream()
                .filter(run -> writes.test(run.dependencies()))
                .forEach(run -> writingSuites.add(run.result().test().suite()));
    }

    private boolean isDoubtful(TestKey key, Entry entry) {
        if (entry.standing() != Standing.SHORTCUT || mayBeFromProbes(entry)) {
            return entry.standing() == Standing.DISPUTED || mayBeFromProbes(entry);
        }
        boolean failedInBuild = log.buildFailures().tests().contains(key);
        if (!entry.run().failed() || failedInBuild) {
            return failedInBuild && !entry.run().failed();
        }
        // A failure that stays is checked by the next full run, in case the change was not its cause after all.
        return plan.known(key)
                .filter(test ->
                        test.result().history().failedLast() ? !plan.request().isQuick() : !test.runsAChange())
                .isPresent();
    }

    private boolean mayBeFromProbes(Entry entry) {
        return fromProbes.contains(entry);
    }

    /** Not when someone waits for the first failure, and one is beyond doubt. */
    boolean isNeeded() {
        boolean surelyRed = log.entries().entrySet().stream()
                .anyMatch(test -> test.getValue().run().failed() && !doubted.containsKey(test.getKey()));
        return !suites().isEmpty() && !(surelyRed && plan.request().has(RunRequest.Flag.FAIL_FAST));
    }

    /** The names of those to run. */
    Set<SuiteId> suites() {
        return Stream.concat(
                        Sets.union(doubtedSuites, writingSuites).stream(),
                        doubted.values().stream()
                                .map(entry -> entry.run().found().test().suite()))
                .collect(Collectors.toSet());
    }

    @Override
    public List<RunnableTest> select(List<RunnableTest> found, boolean mayReorder) {
        List<RunnableTest> admitted =
                found.stream().filter(plan.suites()::admit).toList();
        if (mayReorder || !doubtedSuites.isEmpty()) {
            return admitted;
        }
        // This run cannot be stopped between classes, so it is asked only for the tests up to the last doubted class.
        Set<String> classes = doubted.values().stream()
                .map(entry -> entry.run().found().className())
                .collect(Collectors.toSet());
        int end = admitted.size();
        while (end > 0 && !classes.contains(admitted.get(end - 1).className())) {
            end--;
        }
        return end == 0 ? admitted : admitted.subList(0, end);
    }

    /** Once a shortcut has proved wrong, none of its results is trusted, and the run goes to its end. */
    @Override
    public boolean goesOn() {
        return !doubtedSuites.isEmpty()
                || doubted.entrySet().stream()
                        .anyMatch(test -> !results.containsKey(test.getKey())
                                || (differs(test.getValue(), results.get(test.getKey()))
                                        && !mayBeFromProbes(test.getValue())));
    }

    private static boolean differs(Entry before, ObservedTest again) {
        return before.run().failed() != again.failed();
    }

    @Override
    public void ended(ObservedTest run) {
        TestKey key = plan.keyOf(run.result().test());
        Entry before = log.entries().get(key);
        if (before == null || !run.passedOnlyPartOf(before.run())) {
            results.put(key, run);
        }
    }

    @Override
    public void failedOutsideTests(SuiteId suite, Ending ending) {
        outsideTests.putIfAbsent(suite, ending);
    }

    @Override
    public void wrote(Path file) {
        written.add(file);
    }

    /** What it has changed, in sentences, and the suites whose shortcut was wrong, each with the reason as a clause. */
    record Corrections(List<String> notes, Map<SuiteId, String> wrongSuites) {}

    /** Puts the build's verdicts in place of the doubted ones. A doubted test that it did not get to has failed. */
    Corrections apply(ResultListener confirmed) {
        Corrections corrections = new Corrections(new ArrayList<>(), new LinkedHashMap<>());
        doubted.forEach(
                (key, entry) -> results.putIfAbsent(
                        key,
                        entry.run().failed()
                                ? entry.run()
                                : entry.run()
                                        .failedAs(
                                                "It failed in the build's own order before, and did not get to run in that order now")));
        results.forEach((key, run) -> {
            Entry before = log.entries().get(key);
            boolean leftOutOnRequest = plan.omissionOf(key)
                    .filter(why -> why != OmissionReason.UNAFFECTED)
                    .isPresent();
            if (before == null ? run.failed() && !leftOutOnRequest : doubted.containsKey(key) || differs(before, run)) {
                confirmed.ended(run);
            }
            if (before != null && differs(before, run)) {
                correct(before, run, corrections);
            } else if (before != null && before.standing() == Standing.DISPUTED) {
                corrections.notes().add(orderNote(run));
            }
        });
        for (SuiteId suite : doubtedSuites) {
            if (!outsideTests.containsKey(suite)) {
                log.passedOutsideTests(suite);
                corrections.wrongSuites().put(suite, "a replay failed outside the tests, where the build passes");
            }
        }
        outsideTests.forEach(confirmed::failedOutsideTests);
        written.forEach(confirmed::wrote);
        return corrections;
    }

    private static String orderNote(ObservedTest inBuild) {
        return inBuild.found().name()
                + (inBuild.failed() ? " passed in this order, but fails" : " failed in this order, but passes")
                + " in the original one. It depends on another test, or is flaky.";
    }

    private void correct(Entry before, ObservedTest again, Corrections corrections) {
        String name = again.found().name();
        if (mayBeFromProbes(before) || before.isTheBuilds()) {
            corrections
                    .notes()
                    .add(
                            name
                                    + (again.failed()
                                            ? " passed with probes, but fails without them."
                                            : " failed with probes, but passes without them. It counts as affected by any change."));
            return;
        }
        corrections.notes().add(orderNote(again));
        corrections
                .wrongSuites()
                .putIfAbsent(
                        again.found().test().suite(),
                        ShortNames.withoutPackages(name) + " has ended otherwise in a replay than in the build");
    }
}
