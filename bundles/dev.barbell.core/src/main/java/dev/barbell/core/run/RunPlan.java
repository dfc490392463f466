package dev.barbell.core.run;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.model.order.TestGroup;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which tests are to run, in which order and by what. It also places the tests that only discovery brings to light. */
final class RunPlan {
    /** The place of a test that is not recorded. */
    private static final int NEW = -1;

    private final RankedRecording recording;
    private final SuiteRoutes suites;
    private final RunRequest request;
    private final Function<TestKey, TestKey> recordedKeys;
    private final Map<TestKey, OmissionReason> omitted;
    private final @Nullable ShardPlan shards;
    private final List<Phase> phases;
    private final Map<TestKey, Integer> places = new HashMap<>();
    private final Map<TestKey, KnownTest> affectedLater = new HashMap<>();
    private final ListMultimap<String, TestKey> keysByGroup = ArrayListMultimap.create();

    /** {@code omitted} are the recorded tests that are not to run, by their keys. */
    RunPlan(
            RankedRecording recording,
            SuiteRoutes suites,
            RunRequest request,
            Function<TestKey, TestKey> recordedKeys,
            Map<TestKey, OmissionReason> omitted,
            @Nullable ShardPlan shards,
            List<Phase> phases) {
        this.recording = recording;
        this.suites = suites;
        this.request = request;
        this.recordedKeys = recordedKeys;
        this.omitted = new HashMap<>(omitted);
        this.shards = shards;
        this.phases = List.copyOf(phases);
        for (KnownTest test : recording.tests()) {
            places.put(test.key(), places.size());
            if (test.test().group() != null) {
                keysByGroup.put(test.test().group(), test.key());
            }
        }
    }

    RankedRecording recording() {
        return recording;
    }

    SuiteRoutes suites() {
        return suites;
    }

    RunRequest request() {
        return request;
    }

    /** Without a recording, nothing would tell which tests must share a JVM. */
    Optional<Integer> jobs() {
        return Optional.ofNullable(request.jobs())
                .filter(asked -> !recording.tests().isEmpty());
    }

    List<Phase> phases() {
        return phases;
    }

    /** Its key in the recording, which may have its module under another name. */
    TestKey keyOf(TestMethod test) {
        return recordedKeys.apply(test.key());
    }

    /** Its own, or for a stand-in those of the tests that its class has made before. */
    List<TestKey> keysOf(RunnableTest test) {
        List<TestKey> members = !test.isStandIn()
                ? List.of()
                : keysByGroup.get(Objects.requireNonNullElse(test.test().group(), "")).stream()
                        .filter(key -> key.equals(
                                recordedKeys.apply(new TestKey(test.test().suite(), key.name()))))
                        .toList();
        return members.isEmpty() ? List.of(keyOf(test.test())) : members;
    }

    List<TestKey> keysOf(RunnableGroup group) {
        return group.tests().stream().flatMap(test -> keysOf(test).stream()).toList();
    }

    Optional<KnownTest> known(TestKey key) {
        return Optional.ofNullable(
                affectedLater.getOrDefault(key, recording.byKey().get(key)));
    }

    /** For a test that a suite's launch turns out to affect, once the build has started its JVM. */
    void affect(KnownTest test) {
        affectedLater.put(test.key(), test);
        RunRequest.ShardRequest shard = request.shard();
        boolean isOwn = shard == null
                || shards == null
                || shards.shardOf(test.test()) == shard.own().number();
        omitted.computeIfPresent(
                test.key(), (key, why) -> !why.needsNoChange() ? why : isOwn ? null : OmissionReason.OTHER_SHARD);
    }

    /** Whether it is recorded, but not in one of the classes that it is found in. */
    boolean isInAnotherRoot(RunnableTest found) {
        return otherRootOf(found).isPresent();
    }

    private Optional<String> otherRootOf(RunnableTest found) {
        return known(keyOf(found.test()))
                .flatMap(test -> Sets.difference(found.topLevelRoots(), test.roots()).stream()
                        .min(String::compareTo));
    }

    /** A suite may set up anything for its tests, so one that is new in a suite counts as a new test. */
    void noteRoots(RunnableTest found) {
        TestKey key = keyOf(found.test());
        otherRootOf(found).filter(root -> places.getOrDefault(key, NEW) != NEW).ifPresent(root -> {
            affectedLater.put(key, known(key).orElseThrow().alsoIn(root));
            places.put(key, NEW);
            omitted.remove(key);
        });
    }

    /** Whether it is new, or may run other code than it is recorded with. */
    boolean isOutdated(TestMethod test) {
        return known(keyOf(test)).map(KnownTest::outdated).orElse(true);
    }

    /** Makes the tests of a follow-up due, also those of other shards. */
    void takeIn(FollowUpTests followUp) {
        for (KnownTest test : recording.tests()) {
            String reason = followUp.leaks()
                    .getOrDefault(test.test().suite(), followUp.polluters().get(test.key()));
            if (reason != null) {
                affectedLater.put(
                        test.key(), affectedLater.getOrDefault(test.key(), test).alsoBecause(reason));
                omitted.remove(test.key());
            }
        }
    }

    /** Why a test is due whatever the user has asked for. Nothing if it is not. */
    List<String> because(TestMethod test) {
        return known(keyOf(test))
                .map(KnownTest::because)
                .orElse(
                        recording.tests().isEmpty() || test.methodName().equals(ObservedTest.OUTSIDE_TESTS)
                                ? List.of()
                                : List.of("it is new"));
    }

    /** Below 0 for a group with a test that is not recorded. */
    int placeOf(RunnableGroup group) {
        return keysOf(group).stream()
                .mapToInt(key -> places.getOrDefault(key, NEW))
                .min()
                .orElseThrow();
    }

    boolean omitsAny() {
        return !omitted.isEmpty();
    }

    /** Of a recorded test. */
    Optional<OmissionReason> omissionOf(TestKey key) {
        return Optional.ofNullable(omitted.get(key));
    }

    /** A group runs whole if any of its tests is due. A new test is, unless the user has asked for others. */
    Optional<OmissionReason> omissionOf(RunnableGroup group) {
        List<TestKey> all = keysOf(group);
        if (placeOf(group) >= 0) {
            return omitted.keySet().containsAll(all) ? omissionOf(all.get(0)) : Optional.empty();
        }
        RunRequest.Filter filter = request.filter();
        if (filter != null && all.stream().noneMatch(filter.wanted())) {
            return Optional.of(filter.ofOthers());
        }
        TestMethod first = all.stream()
                .flatMap(key -> known(key).stream())
                .map(KnownTest::test)
                .findFirst()
                .orElse(group.tests().get(0).test());
        RunRequest.ShardRequest shard = request.shard();
        return shard == null
                        || shards == null
                        || shards.shardOf(first) == shard.own().number()
                ? Optional.empty()
                : Optional.of(OmissionReason.OTHER_SHARD);
    }

    /** Whether to run both in one request. A run that may stop early does so only to save a costly set-up. */
    boolean joins(TestMethod before, TestMethod test) {
        boolean costly = known(keyOf(test))
                .filter(known -> known.result().setUpSeconds() >= TestGroup.COSTLY_SET_UP)
                .isPresent();
        return recording.strategy().sharesSetUp(before, test) && (costly || !request.mayStopEarly());
    }

    /** Whether the set-up of its class alters a static object, which a second set-up in one JVM would do again. */
    boolean hasAlteringSetUp(RunnableGroup group) {
        return keysOf(group).stream()
                .flatMap(key -> known(key).stream())
                .flatMap(test -> test.leftChanged().stream())
                .anyMatch(TestInput::isAlteredBySetUp);
    }

    /** Going by its last run. */
    long expectedNanos(RunnableGroup group) {
        List<TestResult> results = keysOf(group).stream()
                .flatMap(key -> known(key).stream())
                .map(KnownTest::result)
                .toList();
        return results.stream().mapToLong(TestResult::nanos).sum()
                + results.stream().mapToLong(TestResult::setUpNanos).max().orElse(0);
    }
}
