package dev.barbell.cli;

import com.google.common.collect.Maps;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.InputException;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.run.ShardPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which tests to run, and when to stop. */
final class RunOptions {
    private static final Pattern SHARD = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})");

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
        return new RunRequest(order, Maps.filterValues(flags, set -> set).keySet(), null, budget, shard());
    }

    private RunRequest.@Nullable Shard shard() throws IOException {
        if (shard == null) {
            if (plan != null) {
                throw new InputException("--plan is for a shard. Add --shard, as in --shard 1/4.");
            }
            return null;
        }
        RunRequest.Shard named = shardOf(shard);
        return plan == null
                ? named
                : new RunRequest.Shard(named.number(), named.of(), ShardPlan.read(plan, named.of()));
    }

    static RunRequest.Shard shardOf(String shard) {
        Matcher parts = SHARD.matcher(shard);
        int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 1;
        int of = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (number > of || of > ShardPlan.MOST_SHARDS) {
            throw new InputException("'" + shard + "' is no shard. Write one from 1/N to N/N, with N up to "
                    + ShardPlan.MOST_SHARDS + ".");
        }
        return new RunRequest.Shard(number, of, null);
    }
}
