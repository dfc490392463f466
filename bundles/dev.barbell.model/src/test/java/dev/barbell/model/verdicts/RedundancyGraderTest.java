package dev.barbell.model.verdicts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.recording.CallSequence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

/** Holds the indexed search to the rules as docs/paths.md words them, applied to every pair. */
class RedundancyGraderTest {
    private record Plain(List<Integer> calls, Set<Integer> covered) {
        boolean isWithin(Plain other) {
            return other.calls
                    .toString()
                    .matches(calls.stream().map(String::valueOf).collect(Collectors.joining(".*", ".*", ".*")));
        }

        boolean isRedundantTo(Plain other) {
            return isWithin(other) && other.covered.containsAll(covered);
        }
    }

    @Provide
    Arbitrary<List<Plain>> suites() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 2).list().ofMinSize(1).ofMaxSize(4),
                        Arbitraries.integers().between(0, 3).set().ofMinSize(1))
                .as(Plain::new)
                .list()
                .ofMaxSize(14);
    }

    @Property(seed = "11", tries = 500)
    void agreesWithTheRules(@ForAll("suites") List<Plain> runs) {
        List<Integer> kept = IntStream.range(0, runs.size())
                .filter(run -> IntStream.range(0, runs.size())
                        .noneMatch(other -> runs.get(run).equals(runs.get(other))
                                ? other < run
                                : runs.get(run).isRedundantTo(runs.get(other))))
                .boxed()
                .toList();
        List<String> expected = new ArrayList<>();
        for (int index = 0; index < runs.size(); index++) {
            int run = index;
            Plain own = runs.get(run);
            List<Integer> others = kept.stream().filter(other -> other != run).toList();
            others.stream()
                    .filter(other -> own.isRedundantTo(runs.get(other)))
                    .findFirst()
                    .map(other -> run + " REDUNDANT " + other)
                    .or(() -> others.stream()
                            .filter(other -> other < run && own.calls.equals(runs.get(other).calls))
                            .findFirst()
                            .map(other -> run + " SAME_PATH " + other))
                    .or(() -> others.stream()
                            .filter(other -> own.isWithin(runs.get(other)) && !own.calls.equals(runs.get(other).calls))
                            .findFirst()
                            .map(other -> run + " CONTAINED " + other))
                    .ifPresent(expected::add);
        }

        List<RedundancyGrader.Finding> found = RedundancyGrader.judge(runs.stream()
                .map(run -> new RedundancyGrader.Run(
                        CallSequence.of(ints(run.calls), 0), RoaringBitmap.bitmapOf(ints(run.covered))))
                .toList());

        assertThat(found)
                .extracting(each -> each.run() + " " + each.grade() + " " + each.keeper())
                .isEqualTo(expected);
    }

    @Test
    void aSequenceThatIsTooLongCountsOnlyByItsFingerprint() {
        int[] many = new int[CallSequence.LIMIT + 1];
        RoaringBitmap covered = RoaringBitmap.bitmapOf(0);

        List<RedundancyGrader.Finding> found = RedundancyGrader.judge(Stream.of(
                        CallSequence.of(many, 7),
                        CallSequence.of(many, 8),
                        CallSequence.of(many, 7),
                        CallSequence.of(new int[1], 0))
                .map(sequence -> new RedundancyGrader.Run(sequence, covered))
                .toList());

        assertThat(found).containsExactly(new RedundancyGrader.Finding(2, Grade.REDUNDANT, 0, 0));
    }

    private static int[] ints(Collection<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
