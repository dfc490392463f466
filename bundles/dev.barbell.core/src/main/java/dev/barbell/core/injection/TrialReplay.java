package dev.barbell.core.injection;

import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.TrialJvm;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a stored trial once more, in a JVM of its own whose output is shown. It stores nothing. */
public record TrialReplay(Campaign.Terms terms, Injection stored) {
    /**
     * A port of the loopback interface on which the JVM waits.
     *
     * @param expecting hears that the JVM is about to start. It attaches a debugger or tells the user to, and must not
     *     wait for that
     */
    public record Debugger(int port, Consumer<Injection> expecting) {}

    /** In the newest campaign that has a trial with this id. */
    public static TrialReplay find(CampaignStore store, String id) throws IOException {
        return store.all().stream()
                .flatMap(campaign -> campaign.trials().stream()
                        .filter(trial -> trial.id().equalsIgnoreCase(id))
                        .map(trial -> new TrialReplay(campaign.terms(), trial)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "No stored campaign has a trial '" + id + "'. 'barbell inject --list' shows their ids."));
    }

    public Injection in(CampaignContext campaignContext, CriticalPath path, @Nullable Debugger debugger)
            throws IOException, InterruptedException {
        PathVariable variable = path.variables().stream()
                .filter(each -> each.id().equals(stored.variable()))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        stored.variable() + " is no longer on the critical path. Run the campaign again."));
        TrialRunner.Plan plan;
        try (TrialRunner trialRunner = campaignContext.newBench()) {
            plan = trialRunner
                    .plan(variable, stored.number(), test -> test.key().equals(stored.test()))
                    .orElseThrow(
                            () -> new InputException(
                                    "Trial " + stored.id()
                                            + " has no test that is fit for it. Choose one that is not void, or run the campaign again."));
        }
        List<String> arguments = List.of();
        if (debugger != null) {
            arguments = List.of(
                    "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:" + debugger.port());
            TrialJvm.Run run = plan.run();
            plan = new TrialRunner.Plan(
                    plan.number(),
                    new TrialJvm.Run(run.test(), run.uniqueId(), Duration.ofDays(1), run.steps()),
                    plan.fault());
        }
        try (TrialRunner trialRunner = campaignContext.newBench(arguments, true)) {
            if (debugger != null) {
                debugger.expecting().accept(stored);
            }
            return trialRunner.injection(plan, trialRunner.attempt(plan));
        }
    }
}
