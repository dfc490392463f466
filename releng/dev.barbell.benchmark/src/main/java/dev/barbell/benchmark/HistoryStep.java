package dev.barbell.benchmark;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a commit, and the seeds on it, have shown. A commit that the build does not get through has no
 * {@code selection}.
 *
 * @param missed the methods that fail in the build and not in Barbell's run
 */
record HistoryStep(String commit, @Nullable Selection selection, List<String> missed, List<Seeded> seeds) {
    /**
     * The first three are the seconds that tests take, going by the recording, and the others those of whole commands.
     *
     * @param ekstaziSeconds absent where Ekstazi does not run
     */
    record Selection(
            double suite,
            double selected,
            double classLevel,
            double buildSeconds,
            double barbellSeconds,
            @Nullable Double ekstaziSeconds) {}

    /**
     * A seed that has made tests fail in the build.
     *
     * @param place of the first of them in {@code rank}
     * @param code Barbell's exit code
     */
    record Seeded(Seed.Kind kind, Set<String> files, int failing, List<String> missed, int place, int code) {}
}
