package dev.barbell.ui.markers;

import dev.barbell.core.project.Settings;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.ProjectSessions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.MarkerUtilities;

/** What a user can do about a verdict or an untested path. None of them deletes a test. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
    interface Step {
        void take() throws CoreException, BadLocationException;
    }

    private record Fix(String label, String description, Step step) implements IMarkerResolution2 {
        @Override
        public String getLabel() {
            return label;
        }

        @Override
        public String getDescription() {
            return description;
        }

        @Override
        public Image getImage() {
            return JavaUI.getSharedImages().getImage(org.eclipse.jdt.ui.ISharedImages.IMG_OBJS_PUBLIC);
        }

        @Override
        public void run(IMarker marker) {
            attempt(step);
        }
    }

    static void attempt(Step step) {
        try {
            step.take();
        } catch (CoreException | BadLocationException e) {
            ErrorDialogs.show("The quick fix failed: " + e.getMessage());
        }
    }

    private static boolean isOfAPath(IMarker marker) {
        return MarkerUtilities.isMarkerType(marker, UntestedPathMarkers.TYPE);
    }

    @Override
    public boolean hasResolutions(IMarker marker) {
        return !isOfAPath(marker) || UntestedPathMarkers.editFor(marker).isPresent();
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        if (isOfAPath(marker)) {
            return UntestedPathMarkers.editFor(marker).stream()
                    .flatMap(edit -> Stream.of(
                            new Fix(
                                    "Start a new test from a copy of "
                                            + edit.nearest().getElementName(),
                                    "Adds the copy in the editor, with a comment on what must change.",
                                    edit::apply),
                            new Fix(
                                    "Open the nearest test " + edit.nearest().getElementName(),
                                    "Opens the test that follows this path furthest.",
                                    () -> JavaUI.openInEditor(edit.nearest()))))
                    .toArray(IMarkerResolution[]::new);
        }
        VerdictMarker verdict = new VerdictMarker(marker);
        List<Fix> fixes = new ArrayList<>(List.of(
                new Fix(
                        "Open the kept test " + verdict.keeperName(),
                        "Opens the test that the verdict names.",
                        () -> JavaUI.openInEditor(verdict.keeper())),
                new Fix(
                        "Compare the two tests",
                        "Shows their code and their calls side by side.",
                        () -> VerdictComparison.open(
                                verdict.project(), verdict.ids().get(0)))));
        DisableTestEdit.of(verdict)
                .ifPresent(disabling -> fixes.add(new Fix(
                        "Disable this test with a reason",
                        "Adds the annotation in the editor, where you can change the reason.",
                        disabling::apply)));
        fixes.add(new Fix(
                "Keep this test and stop marking it",
                "Lists it in " + Settings.FILE + ", which your team can commit.",
                () -> keep(verdict)));
        return fixes.toArray(IMarkerResolution[]::new);
    }

    private static void keep(VerdictMarker verdict) {
        IJavaProject project = verdict.project();
        List<String> ids = verdict.ids();
        Jobs.start("Adding to " + Settings.FILE, monitor -> {
            Path root = ProjectSessions.of(project).root();
            Settings.keep(root, ids);
            verdict.marker().delete();
            for (IFile file : ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findFilesForLocationURI(root.resolve(Settings.FILE).toUri())) {
                file.refreshLocal(IResource.DEPTH_ZERO, monitor);
            }
        });
    }
}
