package dev.barbell.ui.markers;

import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.preferences.VerdictLevel;
import dev.barbell.ui.workspace.CodeLocation;
import dev.barbell.ui.workspace.TestSources;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.ISourceRange;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;

/** A marker on a test method, with what its quick fixes and its upkeep need. */
record VerdictMarker(IMarker marker) {
    static final String TYPE = "dev.barbell.ui.verdict";

    private static final String TEST = "test";
    private static final String KEEPER = "keeper";
    private static final String KEEPER_NAME = "keeperName";
    private static final String IDS = "ids";
    private static final String CODE = "code";
    private static final String LEVEL = "level";

    /** {@code verdicts} are those on all the tests that the method declares: several if subclasses run it. */
    static Optional<ProjectMarkers.MarkerSpec> markersOf(WorkspaceBuild build, List<RedundancyVerdict> verdicts)
            throws JavaModelException {
        RedundancyVerdict verdict = Collections.max(verdicts, Comparator.comparing(VerdictLevel::of));
        VerdictLevel level = VerdictLevel.of(verdict);
        Optional<IMethod> test =
                level.severity() == VerdictLevel.OFF ? Optional.empty() : TestSources.find(build, verdict.getTest());
        if (test.isEmpty()) {
            return Optional.empty();
        }
        IMethod method = test.get();
        RankedTest kept = VerdictSummary.counterpartOf(verdict);
        IMethod keeper = TestSources.find(build, kept).orElse(method);
        ISourceRange name = method.getNameRange();
        String grade = verdict.getGrade().label().replace('-', ' ');
        return Optional.of(new ProjectMarkers.MarkerSpec(
                method.getResource(),
                TYPE,
                Map.ofEntries(
                        Map.entry(
                                IMarker.MESSAGE,
                                Character.toUpperCase(grade.charAt(0)) + grade.substring(1) + ": "
                                        + method.getElementName() + " " + verdict.getReason()),
                        Map.entry(IMarker.SEVERITY, level.severity()),
                        Map.entry(IMarker.CHAR_START, name.getOffset()),
                        Map.entry(IMarker.CHAR_END, name.getOffset() + name.getLength()),
                        Map.entry(IMarker.LINE_NUMBER, CodeLocation.of(method).line()),
                        Map.entry(TEST, method.getHandleIdentifier()),
                        Map.entry(KEEPER, keeper.getHandleIdentifier()),
                        Map.entry(KEEPER_NAME, ShortNames.withoutPackages(kept.getId())),
                        Map.entry(
                                IDS,
                                Stream.concat(Stream.of(verdict), verdicts.stream())
                                        .map(each -> each.getTest().getId())
                                        .distinct()
                                        .collect(Collectors.joining("\n"))),
                        Map.entry(CODE, codeOf(method, keeper)),
                        Map.entry(LEVEL, level.name()))));
    }

    private static int codeOf(IMethod test, IMethod keeper) throws JavaModelException {
        return 31 * TestSources.fingerprint(test) + TestSources.fingerprint(keeper);
    }

    IMethod test() {
        return (IMethod) JavaCore.create(marker.getAttribute(TEST, ""));
    }

    IMethod keeper() {
        return (IMethod) JavaCore.create(marker.getAttribute(KEEPER, ""));
    }

    String keeperName() {
        return marker.getAttribute(KEEPER_NAME, "");
    }

    /** The one that the message is about comes first. */
    List<String> ids() {
        return marker.getAttribute(IDS, "").lines().toList();
    }

    VerdictLevel level() {
        return VerdictLevel.valueOf(marker.getAttribute(LEVEL, ""));
    }

    IJavaProject project() {
        return JavaCore.create(ResourcesPlugin.getWorkspace().getRoot().getProject(ProjectMarkers.ownerOf(marker)));
    }

    boolean isOutdatedBy(Set<IFile> changed) throws JavaModelException {
        return (changed.contains(test().getResource()) || changed.contains(keeper().getResource()))
                && marker.getAttribute(CODE, 0) != codeOf(test(), keeper());
    }
}
