package dev.barbell.ui.commands;

import dev.barbell.core.host.InputException;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.coverage.CoverageView;
import dev.barbell.ui.diversity.DiversityView;
import dev.barbell.ui.failures.FailuresView;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.LaunchContext;
import dev.barbell.ui.launch.Launches;
import dev.barbell.ui.launch.ProgramLaunch;
import dev.barbell.ui.markers.ProjectMarkers;
import dev.barbell.ui.mutants.MutantsView;
import dev.barbell.ui.network.RiskNetworkView;
import dev.barbell.ui.paths.CallPathsView;
import dev.barbell.ui.ranking.RankingView;
import dev.barbell.ui.reliability.ReliabilityView;
import dev.barbell.ui.testlists.CoveringTestsView;
import dev.barbell.ui.testlists.RedundantView;
import dev.barbell.ui.views.ProjectView;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.CommandTarget;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ui.IWorkbenchPage;

/** What each command of the Barbell menu does. {@code plugin.xml} gives it its label and its key. */
enum MenuCommand {
    PRIORITIZE("Prioritizing the tests of "),
    RECORD("Recording the tests of "),
    RECORD_PROGRAM("Recording a program of "),
    RUN("Running the tests of "),
    RUN_AFFECTED("Running the affected tests of "),
    SHOW_FAILURES("Reading the recording of "),
    FIND_REDUNDANT("Finding the redundant tests of "),
    SHOW_COVERAGE("Reading the recording of "),
    SHOW_PATHS("Reading the recording of "),
    SHOW_NETWORK("Reading the recording of "),
    SHOW_COVERING_TESTS("Reading the recording of "),
    SHOW_DIVERSITY("Reading the recording of "),
    MUTATE("Mutating "),
    MUTATE_CHANGED("Mutating "),
    ANALYZE_RELIABILITY("Analyzing the reliability of ");

    private final String jobName;

    MenuCommand(String jobName) {
        this.jobName = jobName;
    }

    void start(CommandTarget target, CodeLocation location, IWorkbenchPage page) {
        Jobs.start(jobName + target.project().getElementName(), monitor -> {
            IJavaProject lead = WorkspaceBuild.of(target.project()).lead();
            if (!lead.exists()) {
                throw new InputException(lead.getElementName()
                        + " is not an open Java project. Open it, or choose the project that holds the tests.");
            }
            run(
                    new CommandTarget(this == RECORD_PROGRAM ? target.project() : lead, target.scope()),
                    location,
                    page,
                    monitor);
        });
    }

    private void run(CommandTarget target, CodeLocation location, IWorkbenchPage page, IProgressMonitor monitor)
            throws CoreException, IOException, InterruptedException {
        IJavaProject project = target.project();
        switch (this) {
            case PRIORITIZE -> {
                Launches.recordIfNeeded(project, monitor);
                RankingView.open(page, target);
            }
            case RECORD -> {
                boolean fromView = page.getWorkbenchWindow()
                        .getShell()
                        .getDisplay()
                        .syncCall(() -> page.getActivePart() instanceof ProjectView);
                Launches.launch(project, LaunchContext::record, monitor);
                if (!fromView) {
                    RankingView.open(page, target);
                }
            }
            case RUN -> Launches.run(target, monitor);
            case RUN_AFFECTED -> Launches.launch(project, LaunchContext::runAffected, monitor);
            case FIND_REDUNDANT -> {
                Launches.recordIfNeeded(project, monitor);
                RedundantView.open(page, target);
                ProjectMarkers.refreshLater(project.getProject());
            }
            case SHOW_FAILURES -> FailuresView.open(page, recorded(target, monitor));
            case SHOW_COVERAGE -> CoverageView.open(page, recorded(target, monitor));
            case SHOW_PATHS -> CallPathsView.open(page, recorded(target, monitor), location);
            case SHOW_NETWORK -> RiskNetworkView.open(page, recorded(target, monitor), location);
            case SHOW_COVERING_TESTS -> CoveringTestsView.open(page, recorded(target, monitor), location);
            case SHOW_DIVERSITY -> DiversityView.open(page, recorded(target, monitor), location);
            case MUTATE, MUTATE_CHANGED -> {
                boolean changed = this == MUTATE_CHANGED;
                String scope =
                        changed || isAmongTests(target, location) ? "" : ShortNames.topLevel(location.className());
                IJavaProject tested = target.recorded().orElse(project);
                Launches.launch(tested, launch -> launch.mutate(scope, changed), monitor);
                MutantsView.open(page, tested, scope);
            }
            case ANALYZE_RELIABILITY -> {
                IJavaProject tested = target.recorded().orElse(project);
                Launches.launch(tested, LaunchContext::analyzeReliability, monitor);
                ReliabilityView.open(page, tested, location);
            }
            case RECORD_PROGRAM -> ProgramLaunch.chooseAndRecord(project, location, monitor);
        }
    }

    /** The project that has the recording of the target's code, which is made first if there is none. */
    private static IJavaProject recorded(CommandTarget target, IProgressMonitor monitor)
            throws CoreException, IOException {
        IJavaProject tested = target.recorded().orElse(target.project());
        Launches.recordIfNeeded(tested, monitor);
        ProjectMarkers.refreshLater(tested.getProject());
        return tested;
    }

    /** A selection or a caret among the tests names no code to mutate. */
    private static boolean isAmongTests(CommandTarget target, CodeLocation location)
            throws JavaModelException, IOException {
        IType type = WorkspaceBuild.of(target.project()).findType(ShortNames.topLevel(location.className()));
        return !(type == null ? target : CommandTarget.of(type)).scope().isEmpty();
    }
}
