package dev.barbell.core.report;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.program.ShortNames;
import dev.barbell.source.compare.CodeQuotes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Says what a mutant changes in the words of the source, where PIT speaks of the bytecode. */
final class MutantChanges {
    /** What each of PIT's mutators makes of an operator. */
    private static final Map<String, Map<String, String>> REPLACEMENTS = Map.of(
            "ConditionalsBoundaryMutator", Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">"),
            "NegateConditionalsMutator", Map.of("==", "!=", "!=", "==", "<", ">=", "<=", ">", ">", "<=", ">=", "<"),
            "MathMutator",
                    withAssignments(Map.of(
                            "+", "-", "-", "+", "*", "/", "/", "*", "%", "*", "&", "|", "|", "&", "^", "&", "<<", ">>",
                            ">>", "<<")));

    private final Function<String, Optional<CodeQuotes>> quotesOfClass;
    private final ListMultimap<Site, Mutant> bySite;

    private record Site(String className, int line, String mutator) {
        Site(Mutant mutant) {
            this(ShortNames.topLevel(mutant.className()), mutant.line(), mutant.mutator());
        }
    }

    MutantChanges(List<Mutant> mutants, Function<String, Optional<CodeQuotes>> quotesOfClass) {
        this.quotesOfClass = quotesOfClass;
        bySite = Multimaps.index(mutants, Site::new);
    }

    private static Map<String, String> withAssignments(Map<String, String> operators) {
        Map<String, String> all = new HashMap<>(operators);
        operators.forEach((from, to) -> all.put(from + "=", to + "="));
        return all;
    }

    /** PIT's own words, with the line, unless each operator on the line has exactly one mutant of this kind. */
    String of(Mutant mutant) {
        Site site = new Site(mutant);
        Optional<CodeQuotes> quotes = quotesOfClass.apply(site.className());
        if (quotes.isEmpty()) {
            return mutant.description();
        }
        Map<String, String> replacements = REPLACEMENTS.getOrDefault(mutant.mutator(), Map.of());
        List<CodeQuotes.Operation> operations = quotes.get().operationsOn(mutant.line()).stream()
                .filter(operation -> replacements.containsKey(operation.operator()))
                .toList();
        List<Mutant> alike = bySite.get(site);
        if (operations.size() != alike.size()
                || alike.stream().anyMatch(other -> !other.method().equals(mutant.method()))) {
            return mutant.description() + " in `" + quotes.get().line(mutant.line()) + "`";
        }
        CodeQuotes.Operation operation = operations.get((int)
                alike.stream().filter(other -> other.index() < mutant.index()).count());
        return "`" + operation.operator() + "` to `" + replacements.get(operation.operator()) + "` in `"
                + operation.code() + "`";
    }
}
