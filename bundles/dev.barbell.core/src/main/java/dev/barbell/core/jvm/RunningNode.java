package dev.barbell.core.jvm;

import dev.barbell.model.recording.TestInput;
import dev.barbell.protocol.NodeKind;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a framework's tree that has started, and the work that is its own.
 *
 * <p>What runs between the start of a container and its first child is its set-up, and what runs after its last is its
 * tear-down: both go to all its tests. What runs ahead of a later child is that child's constructor. The set-up already
 * holds one such constructor call, so the child gets only what goes beyond it.
 */
final class RunningNode {
    final JvmEvent.Started started;
    final @Nullable RunningNode parent;
    final IntervalCoverage before;

    /** The tests that have run below it. */
    final Set<ResultAccumulator> served = new LinkedHashSet<>();

    /** All that an invocation ran, or a container's tear-down. Whatever ran beside it is here too. */
    IntervalCoverage own = IntervalCoverage.NOTHING;

    long nanos;
    int runningChildren;

    /** Whether another test ran at the same time. */
    boolean overlapped;

    /** How many classes the JVM has loaded while none of its children ran. */
    int loadedClasses;

    /** The differences made while none of its children ran, by the words for what was altered. */
    final Map<String, Long> alterations = new HashMap<>();

    private final Map<String, JvmEvent.StateChange> stateChanges = new HashMap<>();
    private @Nullable IntervalCoverage setUp;

    RunningNode(JvmEvent.Started started, @Nullable RunningNode parent, long gapNanos) {
        this.started = started;
        this.parent = parent;
        IntervalCoverage gap = started.at().before();
        before = parent != null ? parent.beforeChild(gap, gapNanos) : gap.withoutReflection();
    }

    void note(JvmEvent.StateChange change) {
        stateChanges.merge(
                change.name(),
                change,
                (first, last) -> new JvmEvent.StateChange(last.name(), first.before(), last.after()));
    }

    /** What is otherwise now than when it started. */
    List<TestInput> leftChanged() {
        return stateChanges.values().stream()
                .filter(change -> !change.before().equals(change.after()))
                .map(change -> new TestInput(TestInput.Kind.LEFT_CHANGED, change.name(), change.after()))
                .toList();
    }

    /** For a container. How much its set-up alters depends on which of its tests run, so only the names count. */
    List<TestInput> altered() {
        return alterations.entrySet().stream()
                .filter(entry -> entry.getValue() != 0)
                .map(entry -> TestInput.of(TestInput.Kind.ALTERED, entry.getKey()))
                .toList();
    }

    /** Returns the child's part of what ran just ahead of it. */
    IntervalCoverage beforeChild(IntervalCoverage gap, long gapNanos) {
        if (setUp != null) {
            return gap.beyond(setUp);
        }
        setUp = is(NodeKind.ENGINE) ? gap.withoutReflection() : gap;
        nanos += gapNanos;
        return IntervalCoverage.NOTHING;
    }

    boolean is(NodeKind kind) {
        return started.kind() == kind;
    }

    /** Whether it is a class or a suite that no other is around. */
    boolean isOutermost() {
        return isOutermostIn(parent);
    }

    /** The same for any child of {@code parent}, also one that is skipped and never starts. */
    static boolean isOutermostIn(@Nullable RunningNode parent) {
        return parent == null || parent.is(NodeKind.ENGINE);
    }

    /** Itself, and then those around it. */
    Stream<RunningNode> andAncestors() {
        return Stream.iterate(this, Objects::nonNull, node -> node.parent);
    }

    Stream<IntervalCoverage> sharedWork() {
        return Stream.of(before, Objects.requireNonNullElse(setUp, IntervalCoverage.NOTHING), own);
    }

    /** An engine starts once for all classes, so its time is no part of entering one. */
    long setUpNanos() {
        return is(NodeKind.ENGINE) ? 0 : nanos;
    }
}
