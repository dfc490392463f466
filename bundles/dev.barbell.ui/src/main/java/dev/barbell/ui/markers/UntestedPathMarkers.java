package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathColumns;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Marks the lines from which a path starts that no test takes. */
final class UntestedPathMarkers {
    static final String TYPE = "dev.barbell.ui.untested";

    private static final int PIECES_IN_MESSAGE = 3;
    private static final int LONGEST_MESSAGE = 2000;

    private UntestedPathMarkers() {}

    static List<ProjectMarkers.MarkerSpec> markersOf(WorkspaceBuild build, RecordingAnalysis analysis)
            throws JavaModelException {
        List<ProjectMarkers.MarkerSpec> specs = new ArrayList<>();
        for (MethodPaths method : analysis.paths()) {
            IType type = method.getUntested() == 0 || specs.size() >= ProjectMarkers.MOST_OF_A_KIND
                    ? null
                    : build.findType(method.getClassName());
            if (type == null) {
                continue;
            }
            // One marker says all there is to say of a method that never ran.
            boolean ran = method.getEnteredIn() > 0;
            method.getPieces().stream()
                    .filter(piece -> piece.getTests() == 0)
                    .collect(Collectors.groupingBy(piece -> ran ? piece.getLine() : method.getLine()))
                    .forEach((line, pieces) -> specs.add(new ProjectMarkers.MarkerSpec(
                            type.getResource(),
                            TYPE,
                            Map.of(
                                    IMarker.LINE_NUMBER,
                                    line,
                                    IMarker.MESSAGE,
                                    ran
                                            ? message(pieces)
                                            : "A test is needed here: none runs " + method.getName() + "."))));
        }
        return specs;
    }

    private static String message(List<PathPiece> pieces) {
        String text = "A test is needed here. "
                + pieces.stream()
                        .limit(PIECES_IN_MESSAGE)
                        .map(piece ->
                                "For the path " + PathColumns.callsOf(piece) + ", make true: " + piece.getWhen() + ".")
                        .collect(Collectors.joining(" "));
        return text.substring(0, Math.min(text.length(), LONGEST_MESSAGE))
                + (pieces.size() > PIECES_IN_MESSAGE
                        ? " Show Call Paths has " + (pieces.size() - PIECES_IN_MESSAGE) + " more."
                        : "");
    }
}
