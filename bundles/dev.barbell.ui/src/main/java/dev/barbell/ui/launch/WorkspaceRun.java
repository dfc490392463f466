package dev.barbell.ui.launch;

import com.google.common.collect.Sets;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.run.RunReport;
import dev.barbell.core.run.RunRequest;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;

/** One run of all or of the affected tests, which keeps to the launch's budget and may span several builds. */
final class WorkspaceRun {
    private final LaunchContext launch;
    private final boolean failFast;
    private final Map<WorkspaceBuild, RunReport> reports = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private @Nullable Duration budgetLeft;

    WorkspaceRun(LaunchContext launch) throws CoreException {
        this.launch = launch;
        failFast = launch.settings().has(LaunchSettings.FAIL_FAST);
        budgetLeft = launch.settings().budget().orElse(null);
    }

    void runAll() throws CoreException, IOException, InterruptedException {
        run(launch, launch.request());
        tell();
    }

    /** Of the launched build, and then of each that depends on it. */
    void runAffected() throws CoreException, IOException, InterruptedException {
        for (WorkspaceBuild build : launch.build().withDependents()) {
            if (hasStopped()) {
                notes.add("The run stopped before the tests of " + build.name() + ".");
                if (!hasFailure()) {
                    new RunWarnings(build).onFailuresLeftOut(className -> true).ifPresent(warnings::add);
                }
                continue;
            }
            try {
                LaunchContext onBuild = launch.on(build);
                run(onBuild, onBuild.request(RunRequest.Flag.AFFECTED));
            } catch (NoTestsException itsTestsAreElsewhere) {
                notes.add(build.name() + " has no tests.");
            }
        }
        if (reports.isEmpty()) {
            throw new NoTestsException(launch.build().name() + " or the projects that depend on it");
        } else if (warnings.isEmpty()
                && reports.values().stream().allMatch(report -> report.tests().isEmpty())) {
            // The JUnit view shows nothing of a run without tests.
            ErrorDialogs.inform("No change affects a test of "
                    + reports.keySet().stream().map(WorkspaceBuild::name).collect(Collectors.joining(" or "))
                    + ", so none ran.");
        } else {
            tell();
        }
    }

    private boolean hasStopped() {
        return (budgetLeft != null && budgetLeft.compareTo(Duration.ZERO) <= 0) || (failFast && hasFailure());
    }

    private boolean hasFailure() {
        return reports.values().stream().anyMatch(report -> !report.failures().isEmpty());
    }

    private void run(LaunchContext onBuild, RunRequest asked) throws CoreException, IOException, InterruptedException {
        WorkspaceBuild build = onBuild.build();
        RunWarnings doubts = new RunWarnings(build);
        List<String> found = doubts.before();
        Set<RunRequest.Flag> flags =
                failFast ? Sets.union(asked.flags(), Set.of(RunRequest.Flag.FAIL_FAST)) : asked.flags();
        RunReport report =
                onBuild.tests().run(new RunRequest(asked.order(), flags, asked.filter(), budgetLeft, null, null));
        reports.put(build, report);
        report.leftOut().sentences().forEach(sentence -> notes.add(build.name() + ": " + sentence));
        if (report.failures().isEmpty()) {
            warnings.addAll(found);
            if (budgetLeft != null) {
                doubts.onFailuresLeftOut(onBuild.settings().classesInScope()).ifPresent(warnings::add);
            }
        }
        budgetLeft = budgetLeft == null ? null : budgetLeft.minus(report.testTime());
    }

    private void tell() {
        launch.host().tell(String.join(" ", notes));
        RunWarnings.show(warnings, launch.feed());
    }
}
