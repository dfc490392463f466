package dev.barbell.ui.failures;

import com.google.common.base.Throwables;
import com.google.common.collect.Sets;
import dev.barbell.core.change.WatchedFiles;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.host.ProjectBusyException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.Settings;
import dev.barbell.model.recording.Outcome;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.launch.BackgroundRunner;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.workspace.FileEdits;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.ui.IStartup;

/** Runs the affected tests after each save, if the user has switched that on. A further save starts it again. */
public final class RunOnSave implements IStartup {
    private static final int QUIET_MILLIS = 30;
    private static final int RETRY_MILLIS = 500;

    /** The projects whose saves no finished run has dealt with, each with a count of its saves. */
    private final Map<IProject, Integer> pending = new ConcurrentHashMap<>();

    /** Edited files that start no run, as one that tests cause to be written would start runs without end. */
    private final Set<IFile> otherEdits = ConcurrentHashMap.newKeySet();

    /** Those with any save or run since it was switched on. */
    private final Set<IProject> saved = ConcurrentHashMap.newKeySet();

    /** By the builds' folders. A save in one build must not hide the failures of another. */
    private final Map<Path, SaveStatus> statuses = new ConcurrentHashMap<>();

    /** Those of the builds that the last save bore on, by their folders. Only the job uses it. */
    private final Map<Path, BackgroundRunner> resident = new HashMap<>();

    private final Job job = new Job("Running the affected tests") {
        @Override
        protected IStatus run(IProgressMonitor monitor) {
            runPending(monitor);
            return Status.OK_STATUS;
        }

        @Override
        public boolean belongsTo(Object family) {
            return BackgroundRunner.FAMILY.equals(family) || Jobs.FAMILY.equals(family);
        }
    };

    @Override
    public void earlyStartup() {
        SaveStatus.show(isOn() ? SaveStatus.WAITING : SaveStatus.OFF);
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(
                        event -> {
                            if (isOn() && noteSaves(event.getDelta())) {
                                job.cancel();
                                job.schedule(QUIET_MILLIS);
                            } else if (!otherEdits.isEmpty()) {
                                job.schedule(QUIET_MILLIS);
                            }
                        },
                        IResourceChangeEvent.POST_CHANGE);
        BackgroundRunner.afterEachLaunch(() -> {
            // The launch may have seen other outcomes than the status shows.
            saved.forEach(project -> pending.putIfAbsent(project, 1));
            if (!pending.isEmpty()) {
                job.schedule();
            }
        });
        Preferences.store().addPropertyChangeListener(event -> {
            if (event.getProperty().equals(Preferences.RUN_ON_SAVE)) {
                pending.clear();
                otherEdits.clear();
                saved.clear();
                statuses.clear();
                job.cancel();
                job.schedule();
            }
        });
    }

    static boolean isOn() {
        return Preferences.store().getBoolean(Preferences.RUN_ON_SAVE);
    }

    /** What tests and compilers write is neither in a source folder nor open in an editor. */
    private static boolean mayBearOnTests(IFile file) {
        IJavaProject project = JavaCore.create(file.getProject());
        // Maven's resource folders are on the build path with all their files excluded.
        return project.isOnClasspath(file)
                || Stream.iterate(file.getParent(), IFolder.class::isInstance, IResource::getParent)
                        .anyMatch(folder -> JavaCore.create(folder) instanceof IPackageFragmentRoot)
                || file.getName().equals(".classpath")
                || file.getName().equals(Settings.FILE)
                || WatchedFiles.isBuildFile(file.getProjectRelativePath().toString())
                || FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.getFullPath(), LocationKind.IFILE)
                        != null;
    }

    /** Returns whether a file has changed that tests may depend on. */
    private boolean noteSaves(IResourceDelta delta) {
        if (delta.getResource() instanceof IFile file) {
            if (!FileEdits.isEdit(delta)) {
                return false;
            } else if (!mayBearOnTests(file)) {
                otherEdits.add(file);
                return false;
            }
            pending.merge(file.getProject(), 1, Integer::sum);
            saved.add(file.getProject());
            return true;
        } else if (delta.getResource() instanceof IProject
                && (delta.getKind() == IResourceDelta.REMOVED || (delta.getFlags() & IResourceDelta.OPEN) != 0)) {
            // The projects that have a verdict may require the one that has come or gone.
            saved.forEach(project -> pending.merge(project, 1, Integer::sum));
            return !saved.isEmpty();
        }
        boolean any = false;
        for (IResourceDelta child : delta.getAffectedChildren()) {
            any |= noteSaves(child);
        }
        return any;
    }

    private void doubtPassesOnEditedInputs() throws IOException {
        List<Path> files = new ArrayList<>();
        for (IFile file : Set.copyOf(otherEdits)) {
            otherEdits.remove(file);
            if (file.getProject().isOpen()) {
                files.add(WorkspaceBuild.folderOf(JavaCore.create(file.getProject()))
                        .resolve(file.getProjectRelativePath().toOSString()));
            }
        }
        for (WorkspaceBuild build : files.isEmpty() ? List.<WorkspaceBuild>of() : WorkspaceBuild.all()) {
            try {
                if (statuses.getOrDefault(build.root(), SaveStatus.WAITING).level() == SaveStatus.Level.PASSED
                        && ProjectSessions.of(build)
                                .storedAnalysis(Progress.SILENT)
                                .filter(analysis -> analysis.hasTestInputAmong(files))
                                .isPresent()) {
                    statuses.put(
                            build.root(),
                            SaveStatus.problem("A file that tests use has changed. The next save runs them."));
                    showWorstStatus();
                }
            } catch (InputException e) {
                statuses.put(build.root(), SaveStatus.problem(String.valueOf(e.getMessage())));
                showWorstStatus();
            }
        }
    }

    private void showWorstStatus() {
        SaveStatus.show(statuses.values().stream()
                .max(Comparator.comparing(SaveStatus::level))
                .orElse(SaveStatus.WAITING));
    }

    private void runPending(IProgressMonitor monitor) {
        try {
            doubtPassesOnEditedInputs();
            Map<IProject, Integer> saves = Map.copyOf(pending);
            if (saves.isEmpty()) {
                if (isOn() && !statuses.isEmpty()) {
                    return;
                }
                keepResident(Set.of());
                FailureMarkers.deleteAll();
                SaveStatus.show(isOn() ? SaveStatus.WAITING : SaveStatus.OFF);
                return;
            }
            SaveStatus.show(SaveStatus.RUNNING);
            ResourcesPlugin.getWorkspace().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, monitor);
            Set<WorkspaceBuild> builds = new LinkedHashSet<>();
            for (IProject project : Sets.filter(saves.keySet(), IProject::isOpen)) {
                builds.addAll(WorkspaceBuild.of(JavaCore.create(project)).withDependents());
            }
            builds.removeIf(build -> !build.lead().exists());
            builds.forEach(build -> build.members().forEach(member -> saved.add(member.getProject())));
            statuses.keySet()
                    .retainAll(WorkspaceBuild.all().stream()
                            .map(WorkspaceBuild::root)
                            .toList());
            keepResident(builds.stream().map(WorkspaceBuild::root).collect(Collectors.toSet()));
            for (WorkspaceBuild build : builds) {
                run(build, monitor);
            }
            showWorstStatus();
            saves.forEach(pending::remove);
            for (BackgroundRunner runs : resident.values()) {
                if (!monitor.isCanceled()) {
                    runs.prepare();
                }
            }
        } catch (ProjectBusyException | CancellationException | OperationCanceledException | InterruptedException e) {
            retryUnlessUserCancelled(e instanceof ProjectBusyException);
        } catch (CoreException | IOException e) {
            SaveStatus.show(SaveStatus.problem(String.valueOf(e.getMessage())));
        }
    }

    private void keepResident(Set<Path> roots) throws IOException {
        for (Path root : Sets.difference(resident.keySet(), roots).immutableCopy()) {
            Objects.requireNonNull(resident.remove(root)).close();
        }
    }

    /** A save has scheduled it again, and so does the end of a launch. */
    private void retryUnlessUserCancelled(boolean isBusy) {
        SaveStatus.show(SaveStatus.problem(
                isBusy
                        ? "Another run has the project. This one starts after it."
                        : "The run was cancelled. The next save starts it again."));
        if (isBusy) {
            job.schedule(RETRY_MILLIS);
        }
    }

    private void run(WorkspaceBuild build, IProgressMonitor monitor)
            throws CoreException, IOException, InterruptedException {
        TestListener firstFailure = new TestListener() {
            @Override
            public void ended(Planned test, Ending ending) {
                if (ending.outcome() == Outcome.FAILED) {
                    SaveStatus.show(SaveStatus.failing(test.test()));
                }
            }
        };
        try {
            BackgroundRunner runs =
                    resident.containsKey(build.root()) ? resident.get(build.root()) : new BackgroundRunner(build);
            resident.put(build.root(), runs);
            BackgroundRunner.Result result = runs.affected(build, firstFailure, monitor);
            FailureMarkers.replace(build, result.report().failures());
            statuses.put(build.root(), SaveStatus.of(result));
        } catch (NoTestsException itsTestsAreElsewhere) {
            FailureMarkers.replace(build, List.of());
            statuses.remove(build.root());
        } catch (InputException e) {
            Throwables.throwIfInstanceOf(e, ProjectBusyException.class);
            statuses.put(build.root(), SaveStatus.problem(String.valueOf(e.getMessage())));
        }
    }
}
