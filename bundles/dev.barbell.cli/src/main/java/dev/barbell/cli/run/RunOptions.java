package dev.barbell.cli.run;

import com.google.common.collect.Maps;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Shard;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.run.ShardPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which tests to run, and when to stop. */
final class RunOptions {

    @Option(names = "--fail-fast", description = "Stop at the first test that fails.")
    private boolean failFast;

    @Option(
            names = "--affected",
            description = "Run only the tests that a change can reach, new ones and those that failed.")
    private boolean affected;

    @Option(
            names = "--refresh",
            description =
                    "Run the affected tests and the others that enter a changed file, which brings the recording up to date.")
    private boolean refresh;

    @Option(names = "--budget", paramLabel = "TIME", description = "Run only what fits into this time, as in 2m.")
    private @Nullable Duration budget;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run the Ith of N parts that take equally long.")
    private @Nullable String shard;

    @Option(
            names = "--plan",
            paramLabel = "FILE",
            description = "Divide the shards as this output of 'barbell plan' does.")
    private @Nullable Path plan;

    @Option(names = "--no-record", description = "Run without probes, and keep only the outcomes.")
    private boolean noRecord;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Run tests in so many JVMs at once (default: the build's number of forks).")
    private @Nullable Integer jobs;

    /** With {@code changesUnknown}, all tests count as affected. */
    RunRequest request(OrderRequest order, boolean changesUnknown) throws IOException {
        Map<Flag, Boolean> flags = Map.of(
                Flag.FAIL_FAST,
                failFast,
                Flag.AFFECTED,
                affected && !changesUnknown,
                Flag.REFRESH,
                refresh && !changesUnknown,
                Flag.NO_RECORD,
                noRecord);
        if (jobs != null && (jobs < 1 || jobs > RunRequest.MOST_JOBS)) {
            throw new InputException(
                    "There cannot be " + jobs + " jobs. Give a number from 1 to " + RunRequest.MOST_JOBS + ".");
        }
        return new RunRequest(order, Maps.filterValues(flags, set -> set).keySet(), null, budget, shard(), jobs);
    }

    private RunRequest.@Nullable ShardRequest shard() throws IOException {
        if (shard == null) {
            if (plan != null) {
                throw new InputException("--plan is for a shard. Add --shard, as in --shard 1/4.");
            }
            return null;
        }
        Shard named = Shard.parse(shard);
        return new RunRequest.ShardRequest(named, plan == null ? null : ShardPlan.read(plan, named.of()));
    }
}
