package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.project.Framework;
import dev.barbell.model.recording.OnceOnly;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a test JVM reports. */
sealed interface Event {
    /** The parent of an outermost node. */
    int NO_NODE = 0;

    /** The kinds of node in a framework's tree. The agent's Kind has the same names. */
    enum Kind {
        ENGINE,
        CONTAINER,
        TEMPLATE,
        INVOCATION
    }

    /** A point on the JVM's own clock, with all that happened since the one before. */
    record Moment(
            long nanos,
            Executed before,
            List<StateChange> stateChanges,
            Map<String, Long> alterations,
            int loadedClasses) {}

    /** A part of the JVM's global state, with digests of its values. */
    record StateChange(String name, String before, String after) {}

    record Launched(
            Framework framework,
            Path javaHome,
            List<String> arguments,
            List<Path> classPath,
            Path workingFolder,
            Map<String, String> properties,
            Map<String, String> environment)
            implements Event {}

    record Configured(Map<String, String> junitParameters) implements Event {}

    record Observed(Trait trait) implements Event {}

    record Written(Path file) implements Event {}

    record Discovered(List<String> roots, Moment at) implements Event {}

    /** The JVM waits to hear which of them to run. */
    record Found(List<FoundTest> tests) implements Event {}

    /** Tests that have come up only as their class runs. */
    record Registered(List<FoundTest> tests) implements Event {}

    /** The JVM waits to hear whether to go on. */
    record BetweenClasses() implements Event {}

    record RanOnce(OnceOnly code) implements Event {}

    /**
     * {@code id} is the same when the node is run again. {@code tests} are those below it, or the one that it is of.
     */
    record Started(int node, int parent, Kind kind, String id, List<String> tests, String displayName, Moment at)
            implements Event {}

    record Finished(int node, Ending ending, Moment at) implements Event {}

    record Skipped(int parent, String id, List<String> tests, int counted, Moment at) implements Event {}

    /** The runner has done what it was asked. */
    record Idle() implements Event {}

    /** The test framework has failed, or Barbell's use of it. */
    record Broken(String cause) implements Event {}

    /** The JVM has gone. The cause completes "The test JVM ...". */
    record Lost(String cause) implements Event {}
}
