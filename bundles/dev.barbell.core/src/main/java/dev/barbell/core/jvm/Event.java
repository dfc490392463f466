package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.recording.OnceOnly;
import dev.barbell.model.recording.Trace;
import java.util.List;

/** What a runner reports. A trace holds all that the probes counted since the event before. */
sealed interface Event {
    record Discovered(String root, Trace trace) implements Event {}

    record Found(List<FoundTest> tests) implements Event {}

    record RanOnce(OnceOnly code) implements Event {}

    /** A class or suite around tests starts, or with {@code isTest} the one test that will make invocations. */
    record Entered(List<String> tests, boolean isTest, long nanosBefore, Trace before) implements Event {}

    record Left(Ending ending, long nanos, Trace tearDown) implements Event {}

    record Started(String test, String invocation, long nanosBefore, Trace before) implements Event {}

    record Finished(Ending ending, long nanos, Trace trace) implements Event {}

    record Skipped(List<String> tests, int reported, Trace before) implements Event {}

    /** The runner has done what it was asked. */
    record Idle() implements Event {}

    /** The runner can do no more. The cause completes "The test JVM ...". */
    record Lost(String cause) implements Event {}
}
