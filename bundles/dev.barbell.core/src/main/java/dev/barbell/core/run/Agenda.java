package dev.barbell.core.run;

import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.change.Impact;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.order.Turn;
import dev.barbell.model.recording.TestKeys;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which tests run and in which order, and keeps account of the others. Tests that are not recorded go first.
 */
final class Agenda {
    private final RunRequest request;
    private final Strategy strategy;
    private final List<Candidate> known;
    private final TestKeys keys;
    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, Omission> omitted = new HashMap<>();
    private final Map<String, TestMethod> found = new LinkedHashMap<>();
    private final Map<String, TestRun> runs = new LinkedHashMap<>();
    private final @Nullable ShardPlan plan;
    private long start;
    private boolean started;
    private boolean failed;

    Agenda(RunRequest request, @Nullable Outlook outlook, Set<String> modules) {
        this.request = request;
        strategy = outlook == null ? Strategy.ORIGINAL : outlook.order().strategy();
        known = outlook == null ? List.of() : outlook.tests();
        known.forEach(test -> places.put(test.test().key(), places.size()));
        keys = new TestKeys(places.keySet(), modules);
        List<Turn> due = new ArrayList<>();
        if (outlook != null) {
            for (Turn turn : outlook.ranker().lineup().turns()) {
                omissionOf(turn, outlook.order().impact()).ifPresentOrElse(why -> omit(turn, why), () -> due.add(turn));
            }
        }
        RunRequest.Shard shard = request.shard();
        plan = shard == null
                ? null
                : Objects.requireNonNullElseGet(shard.plan(), () -> ShardPlan.balanced(due, shard.of()));
        due.stream().filter(turn -> !isOwn(turn.first())).forEach(turn -> omit(turn, Omission.OTHER_SHARD));
    }

    private Optional<Omission> omissionOf(Turn turn, Impact impact) {
        RunRequest.Filter filter = request.filter();
        if (filter != null
                && turn.tests().stream()
                        .noneMatch(test -> filter.wanted().test(test.test().key()))) {
            return Optional.of(filter.ofOthers());
        }
        boolean due = turn.isAffectedBy(impact)
                || (request.has(RunRequest.Flag.REFRESH)
                        && turn.tests().stream()
                                .anyMatch(test -> impact.on(test.test()).outdated()));
        return request.leavesOutUnaffected() && !due ? Optional.of(Omission.UNAFFECTED) : Optional.empty();
    }

    private void omit(Turn turn, Omission why) {
        turn.tests().forEach(test -> omitted.put(test.test().key(), why));
    }

    private boolean isOwn(TestMethod test) {
        RunRequest.Shard shard = request.shard();
        return shard == null || plan == null || plan.shardOf(test) == shard.number();
    }

    /** The recorded tests that are still to run, in order. */
    List<Candidate> waiting() {
        return known.stream()
                .filter(test -> !omitted.containsKey(test.test().key())
                        && !runs.containsKey(test.test().key()))
                .toList();
    }

    /** Its key in the recording. */
    String keyOf(TestMethod test) {
        return keys.of(test);
    }

    /** Below 0 for a test that is not recorded. */
    int placeOf(TestMethod test) {
        return places.getOrDefault(keyOf(test), -1);
    }

    /** Notes tests that can only run together, and says whether they are still to run. */
    boolean discovered(List<TestMethod> turn) {
        turn.forEach(test -> found.put(keyOf(test), test));
        TestMethod first =
                turn.stream().filter(test -> placeOf(test) >= 0).findFirst().orElse(turn.get(0));
        RunRequest.Filter filter = request.filter();
        boolean hasNew = turn.stream().anyMatch(test -> placeOf(test) < 0);
        if (hasNew) {
            boolean wanted = filter == null || turn.stream().map(this::keyOf).anyMatch(filter.wanted());
            for (TestMethod test : turn) {
                omitted.remove(keyOf(test));
                if (filter != null && !wanted) {
                    omitted.put(keyOf(test), filter.ofOthers());
                } else if (!isOwn(first)) {
                    omitted.put(keyOf(test), Omission.OTHER_SHARD);
                }
            }
        }
        return !omitted.containsKey(keyOf(first)) && !runs.containsKey(keyOf(first));
    }

    /** Whether to ask JUnit for both at once. A run that may stop early does so only to save a costly set-up. */
    boolean joins(TestMethod before, TestMethod test) {
        int place = placeOf(test);
        boolean costly = place >= 0 && known.get(place).result().setUpSeconds() >= Turn.COSTLY_SET_UP;
        return strategy.sharesSetUp(before, test) && (costly || !request.mayStopEarly());
    }

    /** Whether tests whose turn has come may start. The first always do, so that no run passes by running nothing. */
    boolean admits(List<TestMethod> tests) {
        Optional<Omission> why = Optional.empty();
        Duration budget = request.budget();
        if (hasStopped()) {
            why = Optional.of(Omission.FAIL_FAST);
        } else if (budget != null && started && System.nanoTime() - start + expectedNanos(tests) > budget.toNanos()) {
            why = Optional.of(Omission.BUDGET);
        }
        why.ifPresent(omission -> tests.forEach(test -> omitted.put(keyOf(test), omission)));
        start = started ? start : System.nanoTime();
        started = true;
        return why.isEmpty();
    }

    private long expectedNanos(List<TestMethod> tests) {
        List<TestResult> results = tests.stream()
                .map(this::placeOf)
                .filter(place -> place >= 0)
                .map(place -> known.get(place).result())
                .toList();
        return results.stream().mapToLong(TestResult::nanos).sum()
                + results.stream().mapToLong(TestResult::setUpNanos).max().orElse(0);
    }

    private boolean hasStopped() {
        return failed && request.has(RunRequest.Flag.FAIL_FAST);
    }

    /** Whether it is worth starting another JVM. If not, the waiting tests are left out. */
    boolean goesOn() {
        Duration budget = request.budget();
        if (hasStopped() || (budget != null && started && System.nanoTime() - start > budget.toNanos())) {
            waiting()
                    .forEach(test ->
                            omitted.put(test.test().key(), hasStopped() ? Omission.FAIL_FAST : Omission.BUDGET));
            return false;
        }
        return true;
    }

    /** Returns whether this is the test's first result. */
    boolean add(TestRun run) {
        return runs.put(keyOf(run.found().test()), run) == null;
    }

    /** Called once reruns have had their say. */
    void ended(List<TestMethod> tests) {
        failed |= tests.stream().map(this::keyOf).map(runs::get).anyMatch(run -> run != null && run.failed());
    }

    Collection<TestRun> runs() {
        return runs.values();
    }

    boolean ran(String key) {
        return runs.containsKey(key);
    }

    boolean wasFound(String key) {
        return found.containsKey(key);
    }

    /** Those of the recording, and those found since. */
    List<String> allKeys() {
        return Stream.concat(known.stream().map(test -> test.test().key()), found.keySet().stream())
                .distinct()
                .toList();
    }

    boolean isNew(String key) {
        return !places.containsKey(key);
    }

    /** Nothing for a test that ran. */
    Optional<Omission> omissionOf(String key) {
        return ran(key) ? Optional.empty() : Optional.of(omitted.getOrDefault(key, Omission.NOT_FOUND));
    }

    List<LeftOut.Part> leftOut(Set<String> gone) {
        Map<Omission, List<String>> byCause = new EnumMap<>(Omission.class);
        allKeys().stream()
                .filter(key -> !gone.contains(key))
                .forEach(key -> omissionOf(key)
                        .ifPresent(why -> byCause.computeIfAbsent(why, same -> new ArrayList<>())
                                .add(key)));
        return byCause.entrySet().stream()
                .map(part -> new LeftOut.Part(
                        part.getKey(),
                        part.getValue().size(),
                        part.getValue().stream()
                                .map(places::get)
                                .filter(Objects::nonNull)
                                .mapToDouble(place -> known.get(place).result().seconds())
                                .sum()))
                .toList();
    }
}
