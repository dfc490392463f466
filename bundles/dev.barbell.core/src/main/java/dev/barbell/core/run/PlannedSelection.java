package dev.barbell.core.run;

import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestSelector;
import dev.barbell.core.project.TestJvm;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Follows a plan as far as the build's own run can. A run of all tests ends in the build's own order. */
final class PlannedSelection implements TestSelector {
    private final RunPlan plan;
    private final RunLog log;
    private final StopPolicy stop;
    private final Consumer<List<RunnableTest>> selected;
    private final BiConsumer<SuiteId, TestJvm> launched;
    private final int end;
    private final boolean takesAll;
    private final Set<TestKey> ranBefore;
    private final Set<SuiteId> shortened = new HashSet<>();
    private final Set<TestKey> inBuildOrder = new HashSet<>();

    /**
     * Only tests before the place {@code end} are due. {@code launched} hears of each suite's JVM, and {@code selected}
     * each answer.
     */
    PlannedSelection(
            RunPlan plan,
            int end,
            RunLog log,
            StopPolicy stop,
            BiConsumer<SuiteId, TestJvm> launched,
            Consumer<List<RunnableTest>> selected) {
        this.launched = launched;
        this.plan = plan;
        this.log = log;
        this.stop = stop;
        this.selected = selected;
        this.end = end;
        takesAll = plan.request().isOfAllTests() && end == Phase.ALL;
        ranBefore = takesAll
                ? Set.of()
                : log.entries().entrySet().stream()
                        .filter(test -> !log.followUp()
                                .repeats(
                                        test.getKey(),
                                        test.getValue().run().result().test().suite()))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet());
    }

    @Override
    public List<RunnableTest> select(List<RunnableTest> found, boolean mayReorder) {
        List<RunnableTest> admitted =
                found.stream().filter(plan.suites()::admit).toList();
        List<RunnableGroup> due = RunnableGroup.allIn(admitted).stream()
                .filter(group -> log.discovered(group)
                        && plan.placeOf(group) < end
                        && !ranBefore.containsAll(plan.keysOf(group)))
                .sorted(Comparator.comparingInt(plan::placeOf))
                .toList();
        List<RunnableTest> ranked = withinBudget(due).stream()
                .flatMap(group -> group.tests().stream())
                .toList();
        Set<String> names = ranked.stream().map(RunnableTest::name).collect(Collectors.toSet());
        List<RunnableTest> asFound =
                admitted.stream().filter(test -> names.contains(test.name())).toList();
        List<RunnableTest> answer = mayReorder && reorders(found) ? ranked : asFound;
        if (!answer.equals(admitted)) {
            shortened.add(found.get(0).test().suite());
        }
        if (answer.equals(asFound)) {
            answer.forEach(test -> inBuildOrder.addAll(plan.keysOf(test)));
        }
        if (!answer.isEmpty()) {
            stop.testsStart();
        }
        selected.accept(answer);
        return answer;
    }

    private boolean reorders(List<RunnableTest> found) {
        return plan.request().mayStopEarly()
                && !takesAll
                && log.followUp().suites().isEmpty()
                && found.stream()
                        .noneMatch(test -> plan.recording()
                                .buildFailures()
                                .suites()
                                .contains(test.test().suite()));
    }

    private List<RunnableGroup> withinBudget(List<RunnableGroup> due) {
        List<RunnableGroup> fitting = new ArrayList<>();
        long nanos = 0;
        for (RunnableGroup group : due) {
            long with = nanos + plan.expectedNanos(group);
            boolean isFirst = fitting.isEmpty() && log.entries().isEmpty();
            if (isFirst || (stop.fits(with) && !stop.against(with).equals(Optional.of(OmissionReason.BUDGET)))) {
                fitting.add(group);
                nanos = with;
            } else {
                log.omit(group, OmissionReason.BUDGET);
            }
        }
        return fitting;
    }

    @Override
    public void launched(SuiteId suite, TestJvm jvm) {
        launched.accept(suite, jvm);
    }

    @Override
    public boolean mayStop() {
        return plan.request().mayStopEarly();
    }

    @Override
    public boolean goesOn() {
        // The budget may be spent before the first class has started.
        return stop.stopped().isEmpty() || log.runs().isEmpty();
    }

    /** The keys of the tests that it has asked for without moving any. */
    Set<TestKey> inBuildOrder() {
        return inBuildOrder;
    }

    /** Whether it has neither left out nor moved a test of the suite so far. */
    boolean isAsBuilt(SuiteId suite) {
        return !shortened.contains(suite);
    }
}
