package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Marks the lines from which a path starts that no test takes. */
final class Untested {
    static final String TYPE = "dev.barbell.ui.untested";

    private static final int PIECES_IN_MESSAGE = 3;
    private static final int LONGEST_MESSAGE = 2000;

    private Untested() {}

    static List<Markers.Draft> draft(IJavaProject project, RecordingAnalysis analysis) throws JavaModelException {
        List<Markers.Draft> drafts = new ArrayList<>();
        for (BodyPaths body : analysis.bodies()) {
            IType type = body.untested().isEmpty() || drafts.size() >= Markers.MOST_OF_A_KIND
                    ? null
                    : project.findType(analysis.classOf(body).replace('$', '.'), (IProgressMonitor) null);
            if (type == null || type.isBinary()) {
                continue;
            }
            // One marker says all there is to say of a method that never ran.
            boolean ran = !body.tests().isEmpty();
            body.untested().stream()
                    .collect(Collectors.groupingBy(
                            piece -> ran ? piece.line() : body.place().body().line()))
                    .forEach((line, pieces) -> drafts.add(new Markers.Draft(
                            type.getResource(),
                            TYPE,
                            Map.of(
                                    IMarker.LINE_NUMBER,
                                    line,
                                    IMarker.MESSAGE,
                                    ran ? message(pieces) : "A test is needed here: none runs " + body.name() + "."))));
        }
        return drafts;
    }

    private static String message(List<TakenPiece> pieces) {
        String text = "A test is needed here. "
                + pieces.stream()
                        .limit(PIECES_IN_MESSAGE)
                        .map(piece ->
                                "For the path " + piece.text() + ", make true: " + piece.when(Condition::full) + ".")
                        .collect(Collectors.joining(" "));
        return text.substring(0, Math.min(text.length(), LONGEST_MESSAGE))
                + (pieces.size() > PIECES_IN_MESSAGE
                        ? " Show Call Paths has " + (pieces.size() - PIECES_IN_MESSAGE) + " more."
                        : "");
    }
}
