package dev.barbell.core.run;

import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;

/**
 * A recorded test, and how today's files bear on it.
 *
 * @param affected whether it may end otherwise than it is known to pass
 * @param outdated whether its trace may differ from the recorded one, if only in its lines
 * @param needsProbes whether its trace is outdated or was cut short
 * @param runsAChange whether it is known to reach changed code, which would explain a failure
 */
record KnownTest(TestResult result, boolean affected, boolean outdated, boolean needsProbes, boolean runsAChange) {
    TestMethod test() {
        return result.test();
    }

    String key() {
        return result.test().key();
    }
}
