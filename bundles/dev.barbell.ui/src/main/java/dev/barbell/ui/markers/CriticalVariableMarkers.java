package dev.barbell.ui.markers;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.jspecify.annotations.Nullable;

/** Marks the declarations of the top tenth of the critical path's variables. */
final class CriticalVariableMarkers {
    static final String TYPE = "dev.barbell.ui.guard";

    private static final int TOP = 10;

    private CriticalVariableMarkers() {}

    /** By their measured importance once most have one, and by their predicted one until then. */
    static List<ProjectMarkers.MarkerSpec> markersOf(WorkspaceBuild build, RecordingAnalysis analysis)
            throws IOException, JavaModelException {
        Optional<ReliabilityTables> tables = ReliabilityTables.ofTopPath(analysis.reliability());
        List<VariableRow> rows = tables.map(ReliabilityTables::variables).orElse(List.of());
        long measured = rows.stream().filter(row -> row.measured() != null).count();
        List<ProjectMarkers.MarkerSpec> specs = new ArrayList<>();
        for (VariableRow row : rows) {
            String why = 2 * measured > rows.size() ? measured(row, measured) : predicted(row, rows.size());
            IType type = why == null
                    ? null
                    : build.findType(ShortNames.topLevel(row.variable().className()));
            if (type != null) {
                specs.add(new ProjectMarkers.MarkerSpec(
                        type.getResource(),
                        TYPE,
                        Map.of(
                                IMarker.LINE_NUMBER,
                                row.variable().line(),
                                IMarker.MESSAGE,
                                "Guard " + row.variable().name() + ": " + why)));
            }
        }
        return specs;
    }

    private static @Nullable String measured(VariableRow row, long of) {
        ReliabilityTables.Measured measured = row.measured();
        return measured == null || !Objects.equals(measured.top(), TOP)
                ? null
                : "measured as number " + measured.rank() + " of " + of
                        + " on the critical path, with a failure rate of "
                        + measured.importance().rateInWords() + ".";
    }

    private static @Nullable String predicted(VariableRow row, int of) {
        return Objects.equals(row.predicted().top(), TOP)
                ? "predicted to be number " + row.predicted().rank() + " of " + of + " on the critical path."
                : null;
    }
}
