package dev.barbell.ui.failures;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.barbell.core.analysis.SourceLine;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;

/** Marks where the tests of a run on save have failed, and the likeliest edit behind each. */
final class FailureMarkers {
    private static final String TYPE = "dev.barbell.ui.failure";
    private static final String BUILD = "build";
    private static final int MOST_FAILURES = 200;

    private FailureMarkers() {}

    static void replace(WorkspaceBuild build, List<RunReport.Ran> failures) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        workspace.run(
                batch -> {
                    for (IMarker old : workspace.getRoot().findMarkers(TYPE, false, IResource.DEPTH_INFINITE)) {
                        if (old.getAttribute(BUILD, "").equals(build.root().toString())) {
                            old.delete();
                        }
                    }
                    ListMultimap<SourceLine, String> byEdit =
                            MultimapBuilder.linkedHashKeys().arrayListValues().build();
                    for (RunReport.Ran ran : Iterables.limit(failures, MOST_FAILURES)) {
                        String name = ShortNames.withoutPackages(ran.id());
                        mark(
                                build,
                                Iterables.getLast(ran.clues().thrownAt(), null),
                                IMarker.SEVERITY_ERROR,
                                name + " fails: " + ran.result().failure());
                        ran.clues().usedEdits().stream()
                                .findFirst()
                                .ifPresent(edit -> byEdit.put(edit.suspect().at(), name));
                    }
                    for (SourceLine edit : byEdit.keySet()) {
                        List<String> tests = byEdit.get(edit);
                        mark(
                                build,
                                edit,
                                IMarker.SEVERITY_WARNING,
                                "This edit is the likeliest cause of the failure of " + tests.get(0)
                                        + (tests.size() > 1
                                                ? " and " + NumberFormats.count(tests.size() - 1, "more test")
                                                : "")
                                        + ".");
                    }
                },
                null,
                IWorkspace.AVOID_UPDATE,
                null);
    }

    /** What has no line in the workspace goes on the project. */
    private static void mark(WorkspaceBuild build, @Nullable SourceLine at, int severity, String message)
            throws CoreException {
        Optional<IResource> file =
                at == null ? Optional.empty() : build.fileAt(at.file()).map(IResource.class::cast);
        IMarker marker = file.orElse(build.lead().getProject())
                .createMarker(
                        TYPE,
                        Map.of(
                                IMarker.SEVERITY,
                                severity,
                                IMarker.MESSAGE,
                                message,
                                BUILD,
                                build.root().toString()));
        if (at != null && at.line() > 0) {
            marker.setAttribute(IMarker.LINE_NUMBER, at.line());
        }
    }

    static void deleteAll() throws CoreException {
        ResourcesPlugin.getWorkspace().getRoot().deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
    }
}
