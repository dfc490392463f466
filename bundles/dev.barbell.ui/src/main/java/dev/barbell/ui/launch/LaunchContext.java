package dev.barbell.ui.launch;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.TestOperations;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.run.OmissionReason;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;

/** The operations that a {@link Launches.Task} can run. Their JVMs become processes of the launch. */
public record LaunchContext(LaunchHost host, JUnitViewFeed feed) {
    WorkspaceBuild build() {
        return host.loader().build();
    }

    LaunchSettings settings() {
        return host.loader().settings();
    }

    /** The tests that these run are shown in the JUnit view. */
    TestOperations tests() throws IOException {
        return ProjectSessions.of(build()).tests(hostShowingTests());
    }

    /** All tests in the launch's scope, in the order of the project's chosen strategy. */
    RunRequest request(RunRequest.Flag... flags) throws CoreException {
        RunRequest all = RunRequest.of(ChosenStrategy.request(build()), flags);
        // The suite is narrowed to the scope already. The filter says that this is no run of all tests.
        return settings().scope().isEmpty() ? all : all.only(key -> true, OmissionReason.NOT_ASKED);
    }

    public void record() throws CoreException, IOException, InterruptedException {
        recordAfresh(tests -> tests.recordFor(ChosenStrategy.request(build()).strategy()));
    }

    public void recordWithStates() throws CoreException, IOException, InterruptedException {
        recordAfresh(tests -> tests.record(true));
    }

    public void resume() throws CoreException, IOException, InterruptedException {
        withWarnings(TestOperations::resume);
    }

    public void refresh() throws CoreException, IOException, InterruptedException {
        withWarnings(tests -> tests.run(request(RunRequest.Flag.REFRESH)));
    }

    public void runOnly(Set<TestKey> keys) throws CoreException, IOException, InterruptedException {
        withWarnings(tests -> tests.run(request().only(keys::contains, OmissionReason.NOT_ASKED)));
    }

    public void runWithoutRedundant() throws CoreException, IOException, InterruptedException {
        withWarnings(tests -> tests.runWithoutRedundant(request()));
    }

    private interface Run {
        RunReport with(TestOperations tests) throws CoreException, IOException, InterruptedException;
    }

    private void withWarnings(Run run) throws CoreException, IOException, InterruptedException {
        List<String> warnings = new RunWarnings(build()).before();
        if (run.with(tests()).failures().isEmpty()) {
            RunWarnings.show(warnings, feed);
        }
    }

    private void recordAfresh(Run recording) throws CoreException, IOException, InterruptedException {
        new RunWarnings(build()).missingModule().ifPresent(folder -> {
            throw new InputException("A new recording would lose the tests of " + folder
                    + ", which is in no open project. Open or import that module, or delete "
                    + ProjectSession.DATA_FOLDER + " first.");
        });
        withWarnings(recording);
    }

    /** As the launch's settings say. */
    void run() throws CoreException, IOException, InterruptedException {
        if (settings().has(LaunchSettings.ONLY_AFFECTED) && settings().scope().isEmpty()) {
            runAffected();
        } else {
            new WorkspaceRun(this).runAll();
        }
    }

    public void runAffected() throws CoreException, IOException, InterruptedException {
        new WorkspaceRun(this).runAffected();
    }

    /** The same launch on another build, with that build's own settings. */
    LaunchContext on(WorkspaceBuild other) throws CoreException {
        if (other.equals(build())) {
            return this;
        }
        LaunchSettings own = new LaunchSettings(LaunchSettings.findOrCreate(other));
        return new LaunchContext(
                new LaunchHost(
                        host.launch(),
                        new LaunchLoader(host.loader().jdt(), other, own),
                        host.progress(),
                        own.timeLimit(),
                        host.listener()),
                feed);
    }

    /** {@code scope} is a package or class of main code, or empty. */
    public void mutate(String scope, boolean changed) throws IOException, InterruptedException {
        host.tell(ProjectSessions.of(build())
                .mutation(host)
                .mutate(MutationRequest.of(scope, changed))
                .sentence());
    }

    /** Nothing if the test passes by now. */
    public List<Diagnosis> why(String test) throws IOException, InterruptedException {
        return ProjectSessions.of(build()).failures(host).why(test).failures();
    }

    public void analyzeReliability() throws IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(build()).reliability(hostShowingTests())) {
            reliability.analyze();
        }
    }

    public void inject(CampaignRequest request) throws IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(build()).reliability(host)) {
            CampaignRun.Summary summary = reliability.inject(request).summary();
            host.tell(summary.sentence() + " " + String.join(" ", summary.notes()));
        }
    }

    public void replay(String trial) throws CoreException, IOException, InterruptedException {
        try (ReliabilityOperations reliability = ProjectSessions.of(build()).reliability(host);
                TrialDebugger debugger = new TrialDebugger(host.launch(), build())) {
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
