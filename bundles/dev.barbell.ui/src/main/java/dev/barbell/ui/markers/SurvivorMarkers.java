package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.MutantTables;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Marks the lines with a mutant that tests run and none notices. */
final class SurvivorMarkers {
    static final String TYPE = "dev.barbell.ui.survivor";

    private SurvivorMarkers() {}

    static List<ProjectMarkers.MarkerSpec> markersOf(WorkspaceBuild build, RecordingAnalysis analysis)
            throws JavaModelException {
        List<ProjectMarkers.MarkerSpec> specs = new ArrayList<>();
        for (MutantTables.Row row : new MutantTables(analysis, any -> true).survivors()) {
            IType type = row.coveredBy() == 0 || specs.size() >= ProjectMarkers.MOST_OF_A_KIND
                    ? null
                    : build.findType(ShortNames.topLevel(row.className()));
            if (type != null) {
                specs.add(new ProjectMarkers.MarkerSpec(
                        type.getResource(),
                        TYPE,
                        Map.of(
                                IMarker.LINE_NUMBER,
                                row.line(),
                                IMarker.MESSAGE,
                                "No test fails on this change: " + row.change() + ".")));
            }
        }
        return specs;
    }
}
