package dev.barbell.ui.launch;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.TestOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.run.OmissionReason;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;

/** The operations that a {@link Launches.Task} can run. Their JVMs become processes of the launch. */
public record LaunchContext(LaunchHost host, JUnitViewFeed feed) {
    private WorkspaceBuild build() {
        return host.loader().build();
    }

    private LaunchSettings settings() {
        return host.loader().settings();
    }

    /** The tests that these run are shown in the JUnit view. */
    public TestOperations tests() throws IOException {
        return ProjectSessions.of(build()).tests(hostShowingTests());
    }

    /** All tests in the launch's scope, in the order of the project's chosen strategy. */
    public RunRequest request(RunRequest.Flag... flags) throws CoreException {
        Set<RunRequest.Flag> chosen = new HashSet<>(List.of(flags));
        if (settings().has(LaunchSettings.FAIL_FAST)) {
            chosen.add(RunRequest.Flag.FAIL_FAST);
        }
        RunRequest all = new RunRequest(
                ChosenStrategy.request(build()),
                chosen,
                null,
                settings().budget().orElse(null),
                null);
        // The suite is narrowed to the scope already. The filter says that this is no run of all tests.
        return settings().scope().isEmpty() ? all : all.only(key -> true, OmissionReason.NOT_ASKED);
    }

    public void record() throws CoreException, IOException, InterruptedException {
        recordAfresh(tests -> tests.recordFor(ChosenStrategy.request(build()).strategy()));
    }

    public void recordWithStates() throws CoreException, IOException, InterruptedException {
        recordAfresh(tests -> tests.record(true));
    }

    private interface Recorder {
        void recordWith(TestOperations tests) throws IOException, InterruptedException;
    }

    private void recordAfresh(Recorder recorder) throws CoreException, IOException, InterruptedException {
        RunWarnings warnings = new RunWarnings(build());
        warnings.missingModule().ifPresent(folder -> {
            throw new InputException("A new recording would lose the tests of " + folder
                    + ", which is in no open project. Open or import that module, or delete "
                    + ProjectSession.DATA_FOLDER + " first.");
        });
        List<String> found = warnings.before();
        recorder.recordWith(tests());
        warn(found);
    }

    private static void warn(List<String> warnings) {
        if (!warnings.isEmpty()) {
            ErrorDialogs.show(String.join("\n\n", warnings));
        }
    }

    /** Adds to the warnings where it is green and the build may not be. */
    private RunReport run(RunRequest request, List<String> warnings)
            throws CoreException, IOException, InterruptedException {
        RunWarnings doubts = new RunWarnings(build());
        List<String> found = doubts.before();
        RunReport report = tests().run(request);
        if (report.failures().isEmpty()) {
            warnings.addAll(found);
            if (request.budget() != null && request.filter() == null) {
                doubts.onFailuresLeftOut().ifPresent(warnings::add);
            }
        }
        return report;
    }

    /** As the launch's settings say. */
    void run() throws CoreException, IOException, InterruptedException {
        if (settings().has(LaunchSettings.ONLY_AFFECTED) && settings().scope().isEmpty()) {
            runAffected();
        } else {
            List<String> warnings = new ArrayList<>();
            host.tell(String.join(" ", run(request(), warnings).leftOut().sentences()));
            warn(warnings);
        }
    }

    /** Of the launched build, and then of each that depends on it. A budget is for all of them together. */
    public void runAffected() throws CoreException, IOException, InterruptedException {
        RunRequest asked = request(RunRequest.Flag.AFFECTED);
        Duration budget = asked.budget();
        Map<WorkspaceBuild, RunReport> reports = new LinkedHashMap<>();
        List<String> notes = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (WorkspaceBuild each : build().withDependents()) {
            if ((budget != null && budget.compareTo(Duration.ZERO) <= 0)
                    || (asked.has(RunRequest.Flag.FAIL_FAST)
                            && reports.values().stream()
                                    .anyMatch(report -> !report.failures().isEmpty()))) {
                notes.add("The run stopped before the tests of " + each.name() + ".");
                continue;
            }
            try {
                RunReport report = on(each).run(
                                new RunRequest(
                                        ChosenStrategy.request(each), asked.flags(), asked.filter(), budget, null),
                                warnings);
                reports.put(each, report);
                budget = budget == null ? null : budget.minus(report.testTime());
                report.leftOut().sentences().forEach(sentence -> notes.add(each.name() + ": " + sentence));
            } catch (NoTestsException itsTestsAreElsewhere) {
                notes.add(each.name() + " has no tests.");
            }
        }
        if (reports.isEmpty()) {
            throw new NoTestsException(build().name() + " or the projects that depend on it");
        }
        // The JUnit view shows nothing of a run without tests.
        if (warnings.isEmpty()
                && reports.values().stream().allMatch(report -> report.tests().isEmpty())) {
            ErrorDialogs.inform("No change affects a test of "
                    + reports.keySet().stream().map(WorkspaceBuild::name).collect(Collectors.joining(" or "))
                    + ", so none ran.");
        } else {
            host.tell(String.join(" ", notes));
            warn(warnings);
        }
    }

    /** The same launch on another build, with that build's own settings. */
    private LaunchContext on(WorkspaceBuild other) throws CoreException {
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
