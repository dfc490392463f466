package dev.barbell.core.run;

import dev.barbell.core.host.Progress;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.UntouchedBuildRun;
import dev.barbell.core.project.Build;
import dev.barbell.model.recording.SuiteId;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The build's own minimum of coverage, which is part of its verdict and needs all tests without probes. */
record CoverageCheck(RunRequest request, RunLog log, RunContext context) {
    /** Runs the build's {@code checks} if they could change the verdict, and returns a note on that. */
    Optional<String> run(List<SuiteId> checks, ResultListener results) throws IOException, InterruptedException {
        Build build = context.project().build();
        RunRequest.ShardRequest shard = request.shard();
        if (build == null
                || checks.isEmpty()
                || log.hasFailure()
                || (shard != null && shard.own().number() > 1)) {
            return Optional.empty();
        } else if (!request.answersForAllTests()) {
            return Optional.of("JaCoCo's check of the coverage did not run, as it needs all tests.");
        }
        context.host().progress().stage("Running all tests for JaCoCo's check", Progress.UNKNOWN);
        Optional<Ending> failure = new UntouchedBuildRun(build, context).failure();
        checks.forEach(log::passedOutsideTests);
        failure.ifPresent(ending -> results.failedOutsideTests(checks.get(0), ending));
        return Optional.of(
                build.tool()
                        + " ran all tests for JaCoCo's check of the coverage. Switch that check off for Barbell to save the time.");
    }
}
