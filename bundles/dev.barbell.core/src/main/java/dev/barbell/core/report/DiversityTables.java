package dev.barbell.core.report;

import com.google.common.collect.Lists;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.diversity.BranchCounts;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.CountMatrix;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.DecisionCounts;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.diversity.HotSpot;
import dev.barbell.model.diversity.MatrixRank;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The rows that the command line, the report and the view all show of one scope. */
public record DiversityTables(RecordingAnalysis analysis, Diversity diversity, CodeScope scope) {
    private static final int MOST_QUOTED = 500;

    /** The names here, in Site and in Dependent are those of the JSON. An undefined figure is absent. */
    public record Part(
            String name,
            int conditionals,
            int reached,
            int tests,
            @Nullable Double pi,
            @Nullable Double dataDiversity) {}

    public record Hot(HotSpot spot, Decision first, DiversityAdvice advice) {
        public CodeScope scope() {
            return spot.method();
        }
    }

    public record Site(
            String file,
            int line,
            String kind,
            @Nullable String code,
            String method,
            int tests,
            long timesTrue,
            long timesFalse,
            @Nullable Double diversity,
            int distinctValues,
            @Nullable Double dataDiversity,
            @Nullable Double standardDeviation) {
        public String where() {
            return FilenameUtils.getName(file) + ":" + line;
        }
    }

    public record Dependent(String id, @Nullable String sameAs) {
        public String how() {
            return sameAs == null ? "a combination of others" : "that of " + ShortNames.withoutPackages(sameAs);
        }
    }

    public static @Nullable Double orNull(OptionalDouble figure) {
        return figure.isPresent() ? Double.valueOf(figure.getAsDouble()) : null;
    }

    /** Those on a level that have conditionals. */
    public List<Part> parts(CodeScope.Level level) {
        return scope.on(level)
                .filter(part -> !part.decisions().isEmpty())
                .map(part -> new Part(
                        part.name(),
                        part.decisions().size(),
                        diversity.reachedIn(part).size(),
                        diversity.spread(part).tests(),
                        orNull(diversity.spread(part).pi()),
                        orNull(diversity.dataDiversity(part))))
                .toList();
    }

    public List<Hot> hotSpots() {
        return analysis.hotSpots(diversity, scope).stream()
                .map(spot ->
                        new Hot(spot, diversity.firstIn(spot.method()), new DiversityAdvice(diversity, spot.method())))
                .toList();
    }

    public List<Dependent> dependent(MatrixRank independence) {
        return independence.dependent().stream()
                .map(each -> new Dependent(
                        diversity.idOf(each.test()),
                        each.sameAs().isPresent() ? diversity.idOf(each.sameAs().getAsInt()) : null))
                .toList();
    }

    public List<Site> conditionals() {
        PlainDiversity words = PlainDiversity.of(analysis);
        // Quoting parses each file, which is too slow for a large project as a whole.
        boolean quoted = scope.decisions().size() <= MOST_QUOTED;
        return scope.decisions().stream()
                .map(number -> site(number, decision -> quoted ? words.conditionOf(decision) : Optional.empty()))
                .toList();
    }

    private Site site(int number, Function<Decision, Optional<String>> code) {
        Decision decision = diversity.matrix().decisions().get(number);
        DecisionCounts column = diversity.matrix().column(number);
        BranchCounts total = column.total();
        boolean reached = total.reached();
        return new Site(
                decision.place().file().path(),
                decision.line(),
                decision.kind().label(),
                code.apply(decision).orElse(null),
                analysis.recording()
                        .program()
                        .methods()
                        .get(decision.place().method())
                        .key(),
                column.size(),
                total.whenTrue(),
                total.whenFalse(),
                reached ? total.diversity() : null,
                column.distinctValues(),
                reached ? column.dataDiversity() : null,
                reached ? column.standardDeviation() : null);
    }

    /** A row for each test that reaches the scope, made as it is written, and a column for each conditional. */
    public void writeMatrix(Appendable out) throws IOException {
        CountMatrix matrix = diversity.matrix();
        Stream<String> conditionals = scope.decisions().stream()
                .map(matrix.decisions()::get)
                .map(decision -> decision.place().file().path() + ":" + decision.line()
                        + (decision.column() > 0 ? ":" + decision.column() : ""));
        List<Integer> tests =
                diversity.vectors(scope).testsByLikeness().stream().sorted().toList();
        CsvWriter.write(
                Stream.concat(Stream.of("test"), conditionals).toList(),
                Lists.transform(
                        tests,
                        test -> Stream.<Object>concat(
                                        Stream.of(diversity.idOf(test)),
                                        scope.decisions().stream()
                                                .map(decision -> diversity.valueOf(
                                                        matrix.column(decision).of(test))))
                                .toList()),
                out);
    }

    /** The rank in a sentence. */
    public static String sentence(Optional<MatrixRank> independence) {
        return independence
                .map(found -> "Rank " + found.rank() + ": "
                        + switch (found.dependent().size()) {
                            case 0 -> "no test depends on others.";
                            case 1 -> "1 test depends on others.";
                            default -> NumberFormats.count(found.dependent().size(), "test") + " depend on others.";
                        })
                .orElse("The matrix is too large for its rank to be worked out. Choose a smaller scope.");
    }
}
