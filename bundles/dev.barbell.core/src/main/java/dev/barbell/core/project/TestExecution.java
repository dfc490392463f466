package dev.barbell.core.project;

import dev.barbell.model.recording.SuiteId;
import java.util.List;

/**
 * An execution of Surefire or Failsafe, a Gradle test task, or any other goal in a test phase.
 *
 * @param failure the build's own words, if it has failed
 * @param onlyByBuild why only the build can run it, as a clause; empty if nothing in the build's settings says so
 * @param needsTests whether the build may fail it for having no test
 * @param forks how many JVMs it runs at once; 1 if each is told its number, which a replay cannot do
 * @param includes the build's patterns and tags, which are only the first values of a workbench's launch, and for PIT
 */
public record TestExecution(
        SuiteId suite,
        String module,
        State state,
        String failure,
        String onlyByBuild,
        boolean needsTests,
        int reruns,
        boolean reuseForks,
        int forks,
        List<String> includes,
        List<String> excludes,
        List<String> includedTags,
        List<String> excludedTags) {

    public enum State {
        RUNNING,
        PASSED,
        FAILED,
        /** Barbell has asked for that. */
        SKIPPED,
        /** It has passed, but the agent cannot see into it. */
        UNSEEN,
        /**
         * It holds JaCoCo's coverage to a minimum, and was left out, as only a run of all tests without probes can
         * tell.
         */
        COVERAGE_CHECK
    }

    /** Asked once the build has ended, when one that is still running has taken the build down. */
    public boolean hasFailed() {
        return state == State.FAILED || state == State.RUNNING;
    }
}
