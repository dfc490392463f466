package dev.barbell.core.injection;

import com.google.common.base.Stopwatch;
import dev.barbell.core.host.Progress;
import dev.barbell.core.io.Tasks;
import dev.barbell.core.project.Shard;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.TrialEffect;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes those of a request's trials that are not stored yet, and stores each as it ends. */
public final class CampaignRun {
    /** {@code campaign} has the trials that were asked for, as far as there are any. */
    public record Summary(Campaign campaign, int made, int kept, int left, Duration time, List<String> notes) {
        public String sentence() {
            return "Made " + NumberFormats.count(made, "trial")
                    + (made == 0 ? "" : " in " + NumberFormats.duration(time.toMillis() / 1e3))
                    + (kept == 0 ? "." : String.format(Locale.ROOT, ", and kept %,d from before.", kept))
                    + (left == 0
                            ? ""
                            : " The budget ran out with " + NumberFormats.count(left, "trial")
                                    + " to go, which the same command goes on with.");
        }
    }

    public interface Opening {
        CampaignContext open() throws IOException, InterruptedException;
    }

    private static final long MILLIS_TO_HEAR_OF_A_STOP = 200;

    private record Due(PathVariable variable, int number) {}

    private final CampaignRequest request;
    private final Campaign.Terms terms;
    private final Progress progress;
    private final Queue<Due> due = new ConcurrentLinkedQueue<>();

    public CampaignRun(CampaignRequest request, Campaign.Terms terms, Progress progress) {
        this.request = request;
        this.terms = terms;
        this.progress = progress;
    }

    /** The caller holds the store's lock. The laboratory is opened only if a trial is due. */
    public Summary run(CampaignStore store, List<PathVariable> all, Opening opening)
            throws IOException, InterruptedException {
        Shard shard = request.shard();
        List<PathVariable> targets = IntStream.range(0, all.size())
                .filter(i -> shard == null || i % shard.of() == shard.number() - 1)
                .mapToObj(all::get)
                .toList();
        Set<String> ids = targets.stream().map(PathVariable::id).collect(Collectors.toSet());
        Predicate<Injection> asked = trial -> ids.contains(trial.variable()) && trial.number() <= request.trials();
        try (CampaignStore.Log log = store.open(terms, shard, request.again() ? asked.negate() : trial -> true)) {
            Set<Injection.Slot> done =
                    log.trials().stream().filter(asked).map(Injection::slot).collect(Collectors.toSet());
            // Round by round, so that a budget leaves all variables with as many trials.
            for (int number = 1; number <= request.trials(); number++) {
                for (PathVariable variable : targets) {
                    if (!done.contains(new Injection.Slot(variable.id(), number))) {
                        due.add(new Due(variable, number));
                    }
                }
            }
            int wanted = due.size();
            CampaignContext campaignContext = wanted == 0 ? null : opening.open();
            Stopwatch watch = Stopwatch.createStarted();
            if (campaignContext != null) {
                work(campaignContext, log, watch);
            }
            return new Summary(
                    new Campaign(terms, log.trials().stream().filter(asked).toList()),
                    wanted - due.size(),
                    done.size(),
                    due.size(),
                    watch.elapsed(),
                    campaignContext == null ? List.of() : campaignContext.notes());
        }
    }

    private void work(CampaignContext campaignContext, CampaignStore.Log log, Stopwatch watch)
            throws IOException, InterruptedException {
        progress.stage("Injecting faults", due.size());
        // Each bench ends its JVMs, which must be gone before their folders go.
        Tasks.inParallel(
                Math.min(request.jobs(), due.size()),
                ChronoUnit.FOREVER.getDuration(),
                number -> workAtOneBench(campaignContext, log, watch));
    }

    private void workAtOneBench(CampaignContext campaignContext, CampaignStore.Log log, Stopwatch watch)
            throws IOException, InterruptedException {
        try (TrialRunner trialRunner = campaignContext.newBench()) {
            while (request.budget() == null || watch.elapsed().compareTo(request.budget()) < 0) {
                Due next = due.poll();
                if (next == null) {
                    return;
                }
                Injection trial = trialRunner.run(next.variable(), next.number());
                if (trial.effect() == TrialEffect.EXITED) {
                    // Ctrl-C ends the JVMs too, a moment before Barbell hears of it. That is no fault's doing.
                    Thread.sleep(MILLIS_TO_HEAR_OF_A_STOP);
                }
                progress.checkCancelled();
                log.add(trial);
                progress.step(next.variable().variable().name());
            }
        }
    }
}
