package dev.barbell.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.mutation.Mutant;
import dev.barbell.source.compare.CodeQuotes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MutantChangesTest {
    private static List<String> changes(String statement, String mutator, int mutants) {
        CodeQuotes quotes = new CodeQuotes("class A { void m(int a, int b) {\n" + statement + "\n} }");
        List<Mutant> all = IntStream.range(0, mutants)
                .mapToObj(index -> new Mutant(
                        "A",
                        "m",
                        "()V",
                        2,
                        mutator,
                        7 * index,
                        "PIT's words",
                        Mutant.Status.SURVIVED,
                        List.of(),
                        List.of()))
                .toList();
        return all.stream()
                .map(new MutantChanges(all, name -> Optional.of(quotes))::of)
                .toList();
    }

    @Test
    void comparisonsGoByTheirOrderAndTypeArgumentsDoNotCount() {
        assertThat(changes("List<String> c = a > 0 && b <= 9 ? x : y;", "ConditionalsBoundaryMutator", 2))
                .containsExactly("`>` to `>=` in `a > 0`", "`<=` to `<` in `b <= 9`");
    }

    @Test
    void arithmeticGoesInTheOrderOfEvaluation() {
        assertThat(changes("a += b - a * 2;", "MathMutator", 3))
                .containsExactly(
                        "`*` to `/` in `a * 2`", "`-` to `+` in `b - a * 2`", "`+=` to `-=` in `a += b - a * 2`");
    }

    @Test
    void aConditionWithoutAnOperatorLeavesPitsWords() {
        assertThat(changes("if (ready() && a < b) go();", "NegateConditionalsMutator", 2))
                .containsOnly("PIT's words in `if (ready() && a < b) go();`");
    }
}
