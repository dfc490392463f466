package dev.barbell.cli.reliability;

import dev.barbell.cli.command.TopOption;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.project.Shard;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which trials to make. */
final class CampaignOptions {

    private static final int MOST_JOBS = 64;

    @Option(
            names = "--method",
            paramLabel = "M",
            description = "Inject into the variables that this method uses (default: those of the critical path).")
    private String method = "";

    @Option(names = "--whole-path", description = "With --method: into all variables of its critical path.")
    private boolean wholePath;

    @Option(
            names = "--variables",
            paramLabel = "N",
            converter = TopOption.Positive.class,
            description = "Only the N of them with the highest P(fault).")
    private int variables = Integer.MAX_VALUE;

    @Option(
            names = "--trials",
            paramLabel = "N",
            converter = TopOption.Positive.class,
            description = "For each variable (default: 50).")
    private int trials = CampaignRequest.USUAL_TRIALS;

    @Option(names = "--seed", paramLabel = "N", description = "Decides each trial's test, read and fault (default: 1).")
    private long seed = CampaignRequest.Faults.USUAL.seed();

    @Option(
            names = "--chosen",
            paramLabel = "P",
            description =
                    "The probability of a chosen value (null, 0, a bound) in place of a flipped bit (default: 0.2).")
    private double chosen = CampaignRequest.Faults.USUAL.chosen();

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "Start no trial after this time, as in 2m. The same command goes on from there.")
    private @Nullable Duration budget;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Take the Ith of N parts of the variables, for 'barbell merge'.")
    private @Nullable String shard;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            converter = TopOption.Positive.class,
            description = "How many trials run at once (default: half the cores).")
    private int jobs = CampaignRequest.usualJobs();

    @Option(
            names = "--memory",
            paramLabel = "MB",
            converter = TopOption.Positive.class,
            description = "The heap of a trial's JVM (default: 256).")
    private int megabytes = CampaignRequest.Faults.USUAL.megabytes();

    @Option(names = "--sockets", description = "Let tests open sockets, and so send corrupted data.")
    private boolean sockets;

    @Option(names = "--again", description = "Make trials that are stored, too.")
    private boolean again;

    CampaignRequest request() {
        if (!(chosen >= 0 && chosen <= 1)) {
            throw new InputException("--chosen is a probability. Give one from 0 to 1.");
        } else if (trials > CampaignRequest.MOST_TRIALS) {
            throw new InputException(
                    "--trials counts those of each variable. Give at most " + CampaignRequest.MOST_TRIALS + ".");
        } else if (megabytes < CampaignRequest.LEAST_MEGABYTES) {
            throw new InputException(
                    "--memory is in megabytes. Give at least " + CampaignRequest.LEAST_MEGABYTES + ".");
        } else if (jobs > MOST_JOBS) {
            throw new InputException(
                    "Each of --jobs is a JVM with a copy of the project. Give at most " + MOST_JOBS + ".");
        }
        return new CampaignRequest(
                method,
                wholePath || method.isEmpty(),
                variables,
                trials,
                new CampaignRequest.Faults(seed, chosen, sockets, megabytes),
                budget,
                shard == null ? null : Shard.parse(shard),
                jobs,
                again);
    }
}
