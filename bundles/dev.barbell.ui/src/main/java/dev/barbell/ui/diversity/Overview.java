package dev.barbell.ui.diversity;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.Zoom;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.Scope;
import dev.barbell.model.program.Method;
import dev.barbell.ui.workspace.Locus;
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
record Overview(
        RecordingAnalysis analysis, List<Scope> roots, List<DiversityTables.Hot> hotSpots, List<String> zoomProblems) {
    static Overview of(RecordingAnalysis analysis, Progress progress) throws IOException {
        progress.stage("Measuring diversity", Progress.UNKNOWN);
        Diversity diversity = analysis.diversity();
        Zoom zoom = Zoom.in(diversity, analysis.sources());
        List<Scope> roots =
                zoom.regions().isEmpty() ? List.of(diversity.project()) : List.of(diversity.project(), zoom.scope());
        roots.forEach(scope -> measure(diversity, scope, progress));
        return new Overview(
                analysis,
                roots,
                new DiversityTables(analysis, diversity, diversity.project()).hotSpots(),
                zoom.problems());
    }

    private static void measure(Diversity diversity, Scope scope, Progress progress) {
        progress.checkCancelled();
        diversity.spread(scope);
        scope.parts().forEach(part -> measure(diversity, part, progress));
    }

    Diversity diversity() {
        return analysis.diversity();
    }

    /** Those that the tree shows: a file with one class stands for that class. */
    static List<Scope> partsOf(Scope scope) {
        List<Scope> parts = scope.parts().stream()
                .filter(part -> !part.decisions().isEmpty())
                .toList();
        if (scope.level() == Scope.Level.FILE && parts.size() == 1) {
            return partsOf(parts.get(0));
        }
        return scope.level() == Scope.Level.CLASS
                ? parts.stream()
                        .sorted(Comparator.comparing(part -> part.decisions().get(0)))
                        .toList()
                : parts;
    }

    /** From a root down to a scope. For one that the tree leaves out, it ends at the nearest above. */
    List<Scope> wayTo(Scope wanted) {
        List<Scope> way = new ArrayList<>();
        List<Scope> level = roots.contains(wanted) ? List.of(wanted) : roots;
        while (!way.contains(wanted)) {
            Optional<Scope> next =
                    level.stream().filter(scope -> holds(scope, wanted)).findFirst();
            if (next.isEmpty()) {
                break;
            }
            way.add(next.get());
            level = partsOf(next.get());
        }
        return way;
    }

    private static boolean holds(Scope outer, Scope inner) {
        boolean sharesAConditional = inner.decisions().isEmpty()
                || Collections.binarySearch(outer.decisions(), inner.decisions().get(0)) >= 0;
        return sharesAConditional
                && (outer.equals(inner) || outer.parts().stream().anyMatch(part -> holds(part, inner)));
    }

    /** The scope that stands for one of an earlier recording. */
    Optional<Scope> namesakeOf(Scope old) {
        return roots.stream()
                .flatMap(root -> root.on(old.level()))
                .filter(scope -> scope.name().equals(old.name()))
                .findFirst();
    }

    /** The scope that the user pointed at, or else the project. */
    Scope scopeAt(Locus locus) {
        Scope project = roots.get(0);
        Stream<Scope> methods = project.on(Scope.Level.METHOD)
                .filter(method -> !locus.method().isEmpty() && isAt(method, locus))
                .sorted(Comparator.comparingInt(method -> method.decisions().isEmpty()
                        ? Integer.MAX_VALUE
                        : Math.abs(diversity().firstIn(method).line() - locus.line())));
        Stream<Scope> named = Stream.concat(project.on(Scope.Level.CLASS), project.on(Scope.Level.PACKAGE))
                .filter(scope -> !locus.className().isEmpty() && scope.name().equals(locus.className()));
        return Stream.concat(methods, named).findFirst().orElse(project);
    }

    private static boolean isAt(Scope method, Locus locus) {
        boolean constructor = locus.className().matches("(.*[.$])?" + Pattern.quote(locus.method()));
        return method.name()
                .startsWith(locus.className() + "#" + (constructor ? Method.CONSTRUCTOR : locus.method()) + "(");
    }
}
