package dev.barbell.cli.diversity;

import dev.barbell.core.report.DiversityColumns;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.core.report.DiversityTables.Dependent;
import dev.barbell.core.report.DiversityTables.Hot;
import dev.barbell.core.report.DiversityTables.Part;
import dev.barbell.core.report.DiversityTables.Site;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.diversity.Advice;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.Independence;
import dev.barbell.model.diversity.Scope;
import dev.barbell.model.diversity.Spread;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All the figures of one scope.
 *
 * @param scopeSeconds for the matrix, each file's, class's and method's π, and the hot spots
 */
record DiversityJson(
        String scope,
        String summary,
        int tests,
        int allZero,
        @Nullable Double pi,
        @Nullable Integer rank,
        @Nullable Suggested suggestion,
        double scopeSeconds,
        ResultTable<Hot> hotSpots,
        List<Part> files,
        List<Part> classes,
        List<Site> conditionals,
        List<Dependent> dependent,
        List<String> notes) {
    record Suggested(String words, String oppositeOf, double pi, List<Value> vector) {}

    record Value(String file, int line, double value) {}

    static DiversityJson of(DiversityTables tables, int mostHotSpots, List<String> notes, long startNanos) {
        Diversity diversity = tables.diversity();
        Scope scope = tables.scope();
        ResultTable<Hot> hotSpots =
                new ResultTable<>(tables.hotSpots(), DiversityColumns.HOT_SPOTS).first(mostHotSpots);
        List<Part> files = tables.parts(Scope.Level.FILE);
        List<Part> classes = tables.parts(Scope.Level.CLASS);
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        Spread spread = diversity.spread(scope);
        Advice advice = new Advice(diversity, scope);
        Optional<Independence> independence = Independence.of(diversity.vectors(scope));
        return new DiversityJson(
                scope.level() == Scope.Level.PROJECT ? "project" : scope.name(),
                advice.summary() + (spread.withAngle() == 0 ? "" : " " + DiversityTables.sentence(independence)),
                spread.tests(),
                spread.allZero(),
                DiversityTables.orNull(spread.pi()),
                independence.map(Independence::rank).orElse(null),
                suggested(advice).orElse(null),
                seconds,
                hotSpots,
                files,
                classes,
                tables.conditionals(),
                independence.map(tables::dependent).orElse(List.of()),
                notes);
    }

    private static Optional<Suggested> suggested(Advice advice) {
        Diversity diversity = advice.diversity();
        List<Value> vector = advice.suggestedVector().stream()
                .map(push -> new Value(
                        push.decision().place().file().path(), push.decision().line(), push.value()))
                .toList();
        return advice.fullSuggestion()
                .flatMap(words -> diversity
                        .spread(advice.scope())
                        .suggestion()
                        .map(best -> new Suggested(words, diversity.idOf(best.test()), best.pi(), vector)));
    }
}
