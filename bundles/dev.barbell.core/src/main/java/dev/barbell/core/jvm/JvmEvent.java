package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a test JVM has reported, in the terms of the recording. */
sealed interface JvmEvent {

    /** A point on the JVM's own clock, with all that happened since the one before. */
    record Moment(
            long nanos,
            IntervalCoverage before,
            List<StateChange> stateChanges,
            Map<String, Long> alterations,
            int loadedClasses) {}

    /** A part of the JVM's global state, with digests of its values. */
    record StateChange(String name, String before, String after) {}

    /** How the JVM was started and set up, which needs no translation. */
    record AboutLaunch(Report report) implements JvmEvent {}

    record Written(Path file) implements JvmEvent {}

    record Discovered(List<String> roots, Moment at) implements JvmEvent {}

    /** The JVM waits to hear which of them to run. */
    record Found(List<RunnableTest> tests) implements JvmEvent {}

    /** Tests that have come up only as their class runs. */
    record Registered(List<RunnableTest> tests) implements JvmEvent {}

    /** The JVM waits to hear whether to go on. */
    record BetweenClasses() implements JvmEvent {}

    record RanOnce(OnceOnlyTrace code) implements JvmEvent {}

    /** {@code id} is the same in a rerun. {@code tests} are those below it, or the one that it is of. */
    record Started(int node, int parent, NodeKind kind, String id, List<String> tests, String displayName, Moment at)
            implements JvmEvent {}

    record Finished(int node, Ending ending, Moment at) implements JvmEvent {}

    record Skipped(int parent, String id, List<String> tests, int counted, Moment at) implements JvmEvent {}

    /** The runner has done what it was asked. */
    record Idle() implements JvmEvent {}

    /** The test framework has failed, or Barbell's use of it. */
    record Broken(String cause) implements JvmEvent {}

    /** The JVM has gone. The cause completes "The test JVM ...". */
    record Lost(String cause) implements JvmEvent {}
}
