package dev.barbell.core.run;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.project.Shard;
import dev.barbell.model.recording.TestKey;
import java.time.Duration;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which tests to run, and when to stop.
 *
 * @param filter absent for all tests
 * @param budget for the tests themselves, without the build
 * @param jobs how many JVMs run tests at once; absent for the build's number
 */
public record RunRequest(
        OrderRequest order,
        Set<Flag> flags,
        @Nullable Filter filter,
        @Nullable Duration budget,
        @Nullable ShardRequest shard,
        @Nullable Integer jobs) {
    public static final int MOST_JOBS = 256;

    public enum Flag {
        FAIL_FAST,
        AFFECTED,
        /** The affected tests, and the others whose traces may be out of date. */
        REFRESH,
        NO_RECORD,
        /** Someone waits for the first failure, and the run goes on after it. */
        WATCHED
    }

    /** Lets tests through by their keys. */
    public record Filter(Predicate<TestKey> wanted, OmissionReason ofOthers) {}

    /** Without a plan, each shard divides the tests by its own recording. */
    public record ShardRequest(Shard own, @Nullable ShardPlan plan) {}

    public static RunRequest of(OrderRequest order, Flag... flags) {
        return new RunRequest(order, Set.of(flags), null, null, null, null);
    }

    public RunRequest only(Predicate<TestKey> wanted, OmissionReason ofOthers) {
        return new RunRequest(order, flags, new Filter(wanted, ofOthers), budget, shard, jobs);
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    /** Whether its passing says that all tests would, if only together with the other shards'. */
    boolean answersForAllTests() {
        return budget == null && (filter == null || filter.ofOthers().needsNoChange());
    }

    /** Whether a run without a failure has run each test that the filter lets through. */
    public boolean runsAllThatAreAsked() {
        return budget == null && shard == null && !leavesOutUnaffected();
    }

    boolean mayStopEarly() {
        return has(Flag.FAIL_FAST) || budget != null;
    }

    /** Whether the user has asked for less than all tests, apart from those that no change affects. */
    boolean mayLeaveOut() {
        return mayStopEarly() || filter != null || shard != null;
    }

    /** Whether it asks for several JVMs, between which tests are divided otherwise than in the build. */
    boolean addsJvms() {
        return jobs != null && jobs > 1;
    }

    /** Whether a run without a failure is one of all tests, as the build has them. */
    boolean isOfAllTests() {
        return !leavesOutUnaffected() && filter == null && shard == null && budget == null && !addsJvms();
    }

    boolean leavesOutUnaffected() {
        return has(Flag.AFFECTED) || has(Flag.REFRESH);
    }

    /** Whether someone is waiting for the result of an edit. */
    public boolean isQuick() {
        return has(Flag.FAIL_FAST)
                || leavesOutUnaffected()
                || (filter != null && filter.ofOthers() == OmissionReason.NOT_ASKED);
    }
}
