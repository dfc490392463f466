package dev.barbell.ui.launch;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.project.BuildHost;
import dev.barbell.ui.jobs.Messages;
import java.io.IOException;
import java.time.Duration;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;

/**
 * The part of a launch that surveys a project, runs a campaign on it or replays a trial. Its attributes are never
 * saved.
 */
record GuardingLaunch(LaunchSettings settings, ILaunch launch, IJavaProject project) {
    static final String TRIAL = "dev.barbell.trial";

    private static final String METHOD = "dev.barbell.campaign.method";
    private static final String WHOLE_PATH = "dev.barbell.campaign.wholePath";
    private static final String TRIALS = "dev.barbell.campaign.trials";
    private static final String SEED = "dev.barbell.campaign.seed";
    private static final String CHOSEN = "dev.barbell.campaign.chosen";
    private static final String SOCKETS = "dev.barbell.campaign.sockets";
    private static final String MEGABYTES = "dev.barbell.campaign.megabytes";
    private static final String BUDGET_SECONDS = "dev.barbell.campaign.budgetSeconds";

    static void store(CampaignRequest request, ILaunchConfigurationWorkingCopy copy) {
        copy.setAttribute(METHOD, request.method());
        copy.setAttribute(WHOLE_PATH, request.wholePath());
        copy.setAttribute(TRIALS, request.trials());
        copy.setAttribute(SEED, Long.toString(request.faults().seed()));
        copy.setAttribute(CHOSEN, Double.toString(request.faults().chosen()));
        copy.setAttribute(SOCKETS, request.faults().sockets());
        copy.setAttribute(MEGABYTES, request.faults().megabytes());
        copy.setAttribute(
                BUDGET_SECONDS,
                request.budget() == null ? 0 : (int) request.budget().toSeconds());
    }

    private CampaignRequest request() throws CoreException {
        ILaunchConfiguration stored = settings.configuration();
        int budget = stored.getAttribute(BUDGET_SECONDS, 0);
        return CampaignRequest.of(
                stored.getAttribute(METHOD, ""),
                stored.getAttribute(WHOLE_PATH, true),
                stored.getAttribute(TRIALS, 0),
                new CampaignRequest.Faults(
                        Long.parseLong(stored.getAttribute(SEED, "")),
                        Double.parseDouble(stored.getAttribute(CHOSEN, "")),
                        stored.getAttribute(SOCKETS, false),
                        stored.getAttribute(MEGABYTES, 0)),
                budget == 0 ? null : Duration.ofSeconds(budget));
    }

    void run(ProjectSession session, BuildHost host) throws CoreException, IOException, InterruptedException {
        try (ReliabilityOperations guarding = session.reliability(host);
                TrialDebugger debugger = new TrialDebugger(launch, project)) {
            switch (settings.purpose()) {
                case INJECT -> {
                    CampaignRun.Summary summary = guarding.inject(request()).summary();
                    Messages.inStatusLine(summary.sentence() + " " + String.join(" ", summary.notes()));
                }
                case REPLAY ->
                    Messages.inStatusLine(guarding.replay(
                                    settings.configuration().getAttribute(TRIAL, ""),
                                    launch.getLaunchMode().equals(ILaunchManager.DEBUG_MODE)
                                            ? debugger.onFreePort()
                                            : null)
                            .sentence());
                default -> guarding.analyze();
            }
        }
    }
}
