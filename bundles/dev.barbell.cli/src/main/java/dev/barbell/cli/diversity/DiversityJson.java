package dev.barbell.cli.diversity;

import dev.barbell.core.report.DiversityColumns;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.core.report.DiversityTables.Dependent;
import dev.barbell.core.report.DiversityTables.Hot;
import dev.barbell.core.report.DiversityTables.Part;
import dev.barbell.core.report.DiversityTables.Site;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.diversity.AngleSpread;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.diversity.MatrixRank;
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
        CodeScope scope = tables.scope();
        ResultTable<Hot> hotSpots =
                new ResultTable<>(tables.hotSpots(), DiversityColumns.HOT_SPOTS).first(mostHotSpots);
        List<Part> files = tables.parts(CodeScope.Level.FILE);
        List<Part> classes = tables.parts(CodeScope.Level.CLASS);
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        AngleSpread spread = diversity.spread(scope);
        DiversityAdvice advice = new DiversityAdvice(diversity, scope);
        Optional<MatrixRank> independence = MatrixRank.of(diversity.vectors(scope));
        return new DiversityJson(
                scope.level() == CodeScope.Level.PROJECT ? "project" : scope.name(),
                advice.summary() + (spread.withAngle() == 0 ? "" : " " + DiversityTables.sentence(independence)),
                spread.tests(),
                spread.allZero(),
                DiversityTables.orNull(spread.pi()),
                independence.map(MatrixRank::rank).orElse(null),
                suggested(advice).orElse(null),
                seconds,
                hotSpots,
                files,
                classes,
                tables.conditionals(),
                independence.map(tables::dependent).orElse(List.of()),
                notes);
    }

    private static Optional<Suggested> suggested(DiversityAdvice advice) {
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
