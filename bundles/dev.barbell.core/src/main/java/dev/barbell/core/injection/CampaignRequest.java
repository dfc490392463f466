package dev.barbell.core.injection;

import com.google.common.primitives.Ints;
import dev.barbell.core.project.Shard;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.PathVariable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which trials to make.
 *
 * @param method the root of the critical path as the user has named it, or empty for the method of the highest priority
 * @param wholePath false for only the variables that the root itself uses
 * @param variables the most to take, the likeliest to be struck first
 * @param trials for each variable
 * @param jobs how many trials run at once
 */
public record CampaignRequest(
        String method,
        boolean wholePath,
        int variables,
        int trials,
        Faults faults,
        @Nullable Duration budget,
        @Nullable Shard shard,
        int jobs,
        boolean again) {
    public static final int USUAL_TRIALS = 50;
    public static final int MOST_TRIALS = 10_000;
    public static final int LEAST_MEGABYTES = 32;

    public static final String RISK =
            "A campaign runs your tests with corrupted values. They run in a copy of the project's folder and without sockets,"
                    + " but a corrupted path or command can still change files outside it.";

    /** The part of a campaign's terms that the user chooses. */
    public record Faults(long seed, double chosen, boolean sockets, int megabytes) {
        public static final Faults USUAL = new Faults(1, 0.2, false, 256);

        public Campaign.Terms on(CriticalPath path, Recording recording) {
            return new Campaign.Terms(
                    path.root().key(), recording.run().sourcesDigest(), seed, chosen, sockets, megabytes);
        }
    }

    public static CampaignRequest of(
            String method, boolean wholePath, int trials, Faults faults, @Nullable Duration budget) {
        return new CampaignRequest(
                method, wholePath, Integer.MAX_VALUE, trials, faults, budget, null, usualJobs(), false);
    }

    /** Half the cores leave room for each JVM's compiler and collector. */
    public static int usualJobs() {
        return Ints.constrainToRange(Runtime.getRuntime().availableProcessors() / 2, 1, 8);
    }

    /** Those of the whole campaign, whichever shard this is. */
    public List<PathVariable> targetsOn(CriticalPath path) {
        return path.variables().stream()
                .filter(variable -> wholePath || variable.usedByRoot())
                .limit(variables)
                .toList();
    }
}
