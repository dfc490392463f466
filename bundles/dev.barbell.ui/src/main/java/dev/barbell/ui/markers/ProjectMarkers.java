package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Settings;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.jobs.MonitorProgress;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.preferences.VerdictLevel;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;

/** Makes a project's markers from its recording. They name the project, as its code may be in others. */
public final class ProjectMarkers {

    private static final String OWNER = "recordedProject";

    /** Each type of marker with the preference that switches it on. */
    private static final Map<String, String> ON_MAIN_CODE = Map.of(
            UntestedPathMarkers.TYPE,
            Preferences.SHOW_UNTESTED,
            CriticalVariableMarkers.TYPE,
            Preferences.SHOW_GUARDS,
            SurvivorMarkers.TYPE,
            Preferences.SHOW_SURVIVORS);

    /** The platform walks all markers on the UI thread to decorate a project. */
    static final int MOST_OF_A_KIND = 10_000;

    /** The attributes are in the form that the platform takes. */
    record MarkerSpec(IResource resource, String type, Map<String, Object> attributes) {}

    private ProjectMarkers() {}

    public static void refreshLater(IProject project) {
        Jobs.start("Marking the code of " + project.getName(), monitor -> {
            try {
                refresh(JavaCore.create(project), monitor);
            } catch (InputException toldByTheLaunchOrTheView) {
                delete(ownedBy(project.getName()));
            }
        });
    }

    /** Applies the preferences to the markers that there are. */
    public static void refreshAll() {
        Jobs.start(
                "Finding the recordings",
                monitor -> WorkspaceBuild.all().stream()
                        .filter(build -> ProjectSessions.of(build).hasRecording())
                        .forEach(build -> refreshLater(build.lead().getProject())));
    }

    /** Of the build whose recording is in that folder. */
    static void refreshLater(Path root) {
        Jobs.start(
                "Finding the recording",
                monitor -> WorkspaceBuild.at(root)
                        .ifPresent(build -> refreshLater(build.lead().getProject())));
    }

    /** After an edit no new marker can be trusted, so only those that have outlived it are brought up to date. */
    public static synchronized void refresh(IJavaProject project, IProgressMonitor monitor)
            throws CoreException, IOException {
        WorkspaceBuild build = WorkspaceBuild.of(project);
        Optional<RecordingAnalysis> analysis = build.lead().exists()
                ? ProjectSessions.of(build).storedAnalysis(new MonitorProgress(monitor))
                : Optional.empty();
        List<IMarker> old = new ArrayList<>();
        for (IJavaProject member : build.members()) {
            old.addAll(ownedBy(member.getElementName()));
        }
        if (analysis.isPresent() && analysis.get().impact().hasMovedLines()) {
            restyle(old, analysis.get().settings());
            return;
        }
        List<MarkerSpec> specs = new ArrayList<>();
        if (analysis.isPresent()) {
            specs.addAll(verdictMarkers(build, analysis.get()));
            if (Preferences.store().getBoolean(Preferences.SHOW_UNTESTED)) {
                specs.addAll(UntestedPathMarkers.markersOf(build, analysis.get()));
            }
            if (Preferences.store().getBoolean(Preferences.SHOW_GUARDS)) {
                specs.addAll(CriticalVariableMarkers.markersOf(build, analysis.get()));
            }
            if (Preferences.store().getBoolean(Preferences.SHOW_SURVIVORS)) {
                specs.addAll(SurvivorMarkers.markersOf(build, analysis.get()));
            }
        }
        ResourcesPlugin.getWorkspace()
                .run(
                        batch -> {
                            delete(old);
                            for (MarkerSpec spec : specs) {
                                spec.resource()
                                        .createMarker(spec.type(), spec.attributes())
                                        .setAttribute(OWNER, build.lead().getElementName());
                            }
                        },
                        null,
                        IWorkspace.AVOID_UPDATE,
                        null);
    }

    private static void restyle(List<IMarker> markers, Settings settings) throws CoreException {
        for (IMarker marker : markers) {
            VerdictMarker verdict = marker.getType().equals(VerdictMarker.TYPE) ? new VerdictMarker(marker) : null;
            if (verdict == null
                    ? !Preferences.store().getBoolean(ON_MAIN_CODE.get(marker.getType()))
                    : verdict.level().severity() == VerdictLevel.OFF
                            || !Collections.disjoint(settings.kept(), verdict.ids())) {
                marker.delete();
            } else if (verdict != null) {
                marker.setAttribute(IMarker.SEVERITY, verdict.level().severity());
            }
        }
    }

    /** A method that several classes inherit is marked only if it has a verdict in each. */
    private static List<MarkerSpec> verdictMarkers(WorkspaceBuild build, RecordingAnalysis analysis)
            throws JavaModelException {
        Function<RankedTest, String> declaration = test -> test.getClassName() + "#" + test.getMethodName();
        Map<String, Long> uses =
                analysis.model().getTests().stream().collect(Collectors.groupingBy(declaration, Collectors.counting()));
        Set<TestKey> programs = analysis.recording().tests().stream()
                .map(RecordedTest::test)
                .filter(TestMethod::isProgram)
                .map(TestMethod::key)
                .collect(Collectors.toSet());
        Map<String, List<RedundancyVerdict>> byMethod = analysis.verdicts().stream()
                .filter(verdict -> !programs.contains(verdict.getTest().getKey()))
                .sorted(Comparator.comparing(VerdictLevel::of))
                .collect(Collectors.groupingBy(
                        verdict -> declaration.apply(verdict.getTest()), LinkedHashMap::new, Collectors.toList()));
        List<MarkerSpec> specs = new ArrayList<>();
        for (Map.Entry<String, List<RedundancyVerdict>> method : byMethod.entrySet()) {
            if (specs.size() < MOST_OF_A_KIND
                    && uses.getOrDefault(method.getKey(), 0L)
                            == method.getValue().size()) {
                VerdictMarker.markersOf(build, method.getValue()).ifPresent(specs::add);
            }
        }
        return specs;
    }

    static String ownerOf(IMarker marker) {
        return marker.getAttribute(OWNER, "");
    }

    static List<IMarker> ofType(String type) throws CoreException {
        return List.of(ResourcesPlugin.getWorkspace().getRoot().findMarkers(type, false, IResource.DEPTH_INFINITE));
    }

    static List<IMarker> onMainCode() throws CoreException {
        List<IMarker> markers = new ArrayList<>();
        for (String type : ON_MAIN_CODE.keySet()) {
            markers.addAll(ofType(type));
        }
        return markers;
    }

    private static List<IMarker> ownedBy(String project) throws CoreException {
        return Stream.concat(ofType(VerdictMarker.TYPE).stream(), onMainCode().stream())
                .filter(marker -> ownerOf(marker).equals(project))
                .toList();
    }

    static void delete(List<IMarker> markers) throws CoreException {
        ResourcesPlugin.getWorkspace().deleteMarkers(markers.toArray(IMarker[]::new));
    }
}
