package dev.barbell.ui.launch;

import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.TestOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.run.OmissionReason;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.ProjectSessions;
import java.io.IOException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;

/** The operations that a {@link Launches.Task} can run. Their JVMs become processes of the launch. */
public record LaunchContext(IJavaProject project, LaunchSettings settings, LaunchHost host, JUnitViewFeed feed) {
    /** The tests that these run are shown in the JUnit view. */
    public TestOperations tests() throws IOException {
        return ProjectSessions.of(project).tests(hostShowingTests());
    }

    /** All tests in the launch's scope, in the order of the project's chosen strategy. */
    public RunRequest request(RunRequest.Flag... flags) throws CoreException {
        RunRequest all = RunRequest.of(ChosenStrategy.request(project), flags);
        // The suite is narrowed to the scope already. The filter says that this is no run of all tests.
        return settings.scope().isEmpty() ? all : all.only(key -> true, OmissionReason.NOT_ASKED);
    }

    public void record() throws IOException, InterruptedException {
        tests().recordFor(ChosenStrategy.request(project).strategy());
    }

    public void runAffected() throws CoreException, IOException, InterruptedException {
        RunReport report = tests().run(request(RunRequest.Flag.AFFECTED));
        // The JUnit view shows nothing of a run without tests.
        if (report.tests().isEmpty()) {
            ErrorDialogs.inform("No change affects a test of " + project.getElementName() + ", so none ran.");
        } else {
            host.tell(String.join(" ", report.leftOut().sentences()));
        }
    }

    /** {@code scope} is a package or class of main code, or empty. */
    public void mutate(String scope, boolean changed) throws IOException, InterruptedException {
        host.tell(ProjectSessions.of(project)
                .mutation(host)
                .mutate(MutationRequest.of(scope, changed))
                .sentence());
    }

    public void analyzeReliability() throws IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(project).reliability(hostShowingTests())) {
            reliability.analyze();
        }
    }

    public void inject(CampaignRequest request) throws IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(project).reliability(host)) {
            CampaignRun.Summary summary = reliability.inject(request).summary();
            host.tell(summary.sentence() + " " + String.join(" ", summary.notes()));
        }
    }

    public void replay(String trial) throws CoreException, IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(project).reliability(host);
                TrialDebugger debugger = new TrialDebugger(host.launch(), project)) {
            host.tell(reliability
                    .replay(trial, isDebug() ? debugger.onFreePort() : null)
                    .sentence());
        }
    }

    private boolean isDebug() {
        return !host.launch().getLaunchMode().equals(ILaunchManager.RUN_MODE);
    }

    private LaunchHost hostShowingTests() {
        if (isDebug()) {
            throw new InputException(
                    "Barbell does not debug a whole suite. Run it, then debug a test from the JUnit view.");
        }
        return new LaunchHost(
                host.launch(), host.loader(), host.progress(), host.timeLimit(), feed.showing(host.launch()));
    }
}
