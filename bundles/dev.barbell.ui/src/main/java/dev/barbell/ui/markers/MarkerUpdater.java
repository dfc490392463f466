package dev.barbell.ui.markers;

import dev.barbell.core.project.Settings;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.FileEdits;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.TestSources;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.ui.IStartup;

/**
 * Makes markers anew when the stored data changes, and takes them away when the code that they judged does. It listens
 * from the start, as markers outlive a restart.
 */
public final class MarkerUpdater implements IStartup {
    private final Set<IFile> changed = ConcurrentHashMap.newKeySet();
    private final Job sweep = Jobs.create("Removing outdated markers", monitor -> sweep());

    @Override
    public void earlyStartup() {
        sweep.setSystem(true);
        ProjectSessions.addListener(ProjectMarkers::refreshLater);
        ResourcesPlugin.getWorkspace()
                .addResourceChangeListener(event -> visit(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
    }

    private void visit(IResourceDelta delta) {
        if (delta.getResource() instanceof IFile file && FileEdits.isEdit(delta)) {
            if (file.getProjectRelativePath().toString().equals(Settings.FILE)) {
                ProjectMarkers.refreshLater(file.getProject());
            } else if (JavaCore.isJavaLikeFileName(file.getName())) {
                changed.add(file);
                sweep.schedule();
            }
        }
        if ((delta.getFlags() & IResourceDelta.OPEN) == 0) {
            Arrays.stream(delta.getAffectedChildren()).forEach(this::visit);
        }
    }

    private void sweep() throws CoreException, IOException {
        Set<IFile> files = Set.copyOf(changed);
        changed.removeAll(files);
        List<IMarker> outdated = new ArrayList<>(ProjectMarkers.onMainCode().stream()
                .filter(marker -> files.contains(marker.getResource()))
                .toList());
        Map<IJavaProject, Boolean> sharedCodeChanged = new HashMap<>();
        for (IMarker marker : ProjectMarkers.ofType(VerdictMarker.TYPE)) {
            VerdictMarker verdict = new VerdictMarker(marker);
            if (!sharedCodeChanged.containsKey(verdict.project())) {
                sharedCodeChanged.put(verdict.project(), hasSharedCode(verdict.project(), files));
            }
            if (sharedCodeChanged.get(verdict.project()) || verdict.isOutdatedBy(files)) {
                outdated.add(marker);
            }
        }
        ProjectMarkers.delete(outdated);
    }

    /** Main code and helpers of tests bear on any verdict. */
    private static boolean hasSharedCode(IJavaProject project, Set<IFile> files)
            throws JavaModelException, IOException {
        Set<IJavaProject> recorded =
                project.exists() ? WorkspaceBuild.of(project).withRequired() : Set.of();
        for (IFile file : files) {
            ICompilationUnit unit = JavaCore.createCompilationUnitFrom(file);
            if (recorded.contains(unit.getJavaProject()) && !(unit.exists() && TestSources.holdsTest(unit))) {
                return true;
            }
        }
        return false;
    }
}
