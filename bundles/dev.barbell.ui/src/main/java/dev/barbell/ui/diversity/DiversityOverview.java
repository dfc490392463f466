package dev.barbell.ui.diversity;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.ZoomComments;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.program.Method;
import dev.barbell.ui.workspace.CodeLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project's diversity, with the figures of every scope worked out off the UI thread.
 *
 * @param roots the project, then the zoomed code if there is any
 */
record DiversityOverview(
        RecordingAnalysis analysis,
        List<CodeScope> roots,
        List<DiversityTables.Hot> hotSpots,
        List<String> zoomProblems) {
    static DiversityOverview of(RecordingAnalysis analysis, Progress progress) throws IOException {
        progress.stage("Measuring diversity", Progress.UNKNOWN);
        Diversity diversity = analysis.diversity();
        ZoomComments zoom = ZoomComments.in(diversity, analysis.sources());
        List<CodeScope> roots =
                zoom.regions().isEmpty() ? List.of(diversity.project()) : List.of(diversity.project(), zoom.scope());
        roots.forEach(scope -> measure(diversity, scope, progress));
        return new DiversityOverview(
                analysis,
                roots,
                new DiversityTables(analysis, diversity, diversity.project()).hotSpots(),
                zoom.problems());
    }

    private static void measure(Diversity diversity, CodeScope scope, Progress progress) {
        progress.checkCancelled();
        diversity.spread(scope);
        scope.parts().forEach(part -> measure(diversity, part, progress));
    }

    Diversity diversity() {
        return analysis.diversity();
    }

    /** Those that the tree shows: a file with one class stands for that class. */
    static List<CodeScope> partsOf(CodeScope scope) {
        List<CodeScope> parts = scope.parts().stream()
                .filter(part -> !part.decisions().isEmpty())
                .toList();
        if (scope.level() == CodeScope.Level.FILE && parts.size() == 1) {
            return partsOf(parts.get(0));
        }
        return scope.level() == CodeScope.Level.CLASS
                ? parts.stream()
                        .sorted(Comparator.comparing(part -> part.decisions().get(0)))
                        .toList()
                : parts;
    }

    /** From a root down to a scope. For one that the tree leaves out, it ends at the nearest above. */
    List<CodeScope> wayTo(CodeScope wanted) {
        List<CodeScope> way = new ArrayList<>();
        List<CodeScope> level = roots.contains(wanted) ? List.of(wanted) : roots;
        while (!way.contains(wanted)) {
            Optional<CodeScope> next =
                    level.stream().filter(scope -> holds(scope, wanted)).findFirst();
            if (next.isEmpty()) {
                break;
            }
            way.add(next.get());
            level = partsOf(next.get());
        }
        return way;
    }

    private static boolean holds(CodeScope outer, CodeScope inner) {
        boolean sharesAConditional = inner.decisions().isEmpty()
                || Collections.binarySearch(outer.decisions(), inner.decisions().get(0)) >= 0;
        return sharesAConditional
                && (outer.equals(inner) || outer.parts().stream().anyMatch(part -> holds(part, inner)));
    }

    /** The scope that stands for one of an earlier recording. */
    Optional<CodeScope> namesakeOf(CodeScope old) {
        return roots.stream()
                .flatMap(root -> root.on(old.level()))
                .filter(scope -> scope.name().equals(old.name()))
                .findFirst();
    }

    /** The scope that the user pointed at, or else the project. */
    CodeScope scopeAt(CodeLocation location) {
        CodeScope project = roots.get(0);
        Stream<CodeScope> methods = project.on(CodeScope.Level.METHOD)
                .filter(method -> !location.method().isEmpty() && isAt(method, location))
                .sorted(Comparator.comparingInt(method -> method.decisions().isEmpty()
                        ? Integer.MAX_VALUE
                        : Math.abs(diversity().firstIn(method).line() - location.line())));
        Stream<CodeScope> named = Stream.concat(project.on(CodeScope.Level.CLASS), project.on(CodeScope.Level.PACKAGE))
                .filter(scope -> !location.className().isEmpty() && scope.name().equals(location.className()));
        return Stream.concat(methods, named).findFirst().orElse(project);
    }

    private static boolean isAt(CodeScope method, CodeLocation location) {
        boolean constructor = location.className().matches("(.*[.$])?" + Pattern.quote(location.method()));
        return method.name()
                .startsWith(location.className() + "#" + (constructor ? Method.CONSTRUCTOR : location.method()) + "(");
    }
}
