package dev.barbell.ui.markers;

import com.google.common.base.Ascii;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathColumns;
import dev.barbell.core.report.PathSummary;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.preferences.Preferences;
import dev.barbell.ui.workspace.TestSources;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;

/** Marks the lines with an outcome that no test takes, and on request those of new combinations. */
final class UntestedPathMarkers {
    static final String TYPE = "dev.barbell.ui.untested";
    private static final String NEAREST = "nearestTest";
    private static final String TO_DO = "toDo";
    private static final int LONGEST_TEXT = 2000;

    private UntestedPathMarkers() {}

    static List<ProjectMarkers.MarkerSpec> markersOf(WorkspaceBuild build, RecordingAnalysis analysis)
            throws JavaModelException {
        boolean withCombinations = Preferences.store().getBoolean(Preferences.SHOW_COMBINATIONS);
        List<ProjectMarkers.MarkerSpec> specs = new ArrayList<>();
        for (PathPiece piece : PathSummary.leadingIn(analysis.paths())) {
            MethodPaths method = piece.getMethod();
            IType type = specs.size() < ProjectMarkers.MOST_OF_A_KIND
                            && (withCombinations || piece.getKind() == PieceKind.NEW_BRANCH)
                    ? build.findType(ShortNames.topLevel(method.getClassName()))
                    : null;
            if (type != null) {
                specs.add(new ProjectMarkers.MarkerSpec(
                        type.getResource(),
                        TYPE,
                        method.getEnteredIn() > 0
                                ? attributesOf(piece, build)
                                : Map.of(
                                        IMarker.LINE_NUMBER,
                                        method.getLine(),
                                        IMarker.MESSAGE,
                                        "A test is needed here: none runs " + method.getName() + ".")));
            }
        }
        return specs;
    }

    private static Map<String, Object> attributesOf(PathPiece piece, WorkspaceBuild build) throws JavaModelException {
        String need = piece.getKind() == PieceKind.NEW_BRANCH
                ? "A test is needed here: in none "
                : "No test combines its outcomes so that ";
        Map<String, Object> attributes = new HashMap<>(Map.of(
                IMarker.LINE_NUMBER,
                piece.getLine(),
                IMarker.MESSAGE,
                Ascii.truncate(
                        (need + piece.getDistinction() + ". " + PathColumns.nearestInWords(piece)).strip(),
                        LONGEST_TEXT,
                        "…")));
        if (piece.getNearestTest() != null) {
            TestSources.find(build, piece.getNearestTest())
                    .ifPresent(test -> attributes.putAll(Map.of(
                            NEAREST,
                            test.getHandleIdentifier(),
                            TO_DO,
                            Ascii.truncate(String.join("\n", NewTestEdit.toDoFor(piece)), LONGEST_TEXT, "…"))));
        }
        return attributes;
    }

    /** Nothing if it has no nearest test, or that is gone. */
    static Optional<NewTestEdit> editFor(IMarker marker) {
        return JavaCore.create(marker.getAttribute(NEAREST, "")) instanceof IMethod test && test.exists()
                ? Optional.of(new NewTestEdit(
                        test, marker.getAttribute(TO_DO, "").lines().toList()))
                : Optional.empty();
    }
}
