package dev.barbell.model.recording;

import static dev.barbell.model.Programs.chain;
import static dev.barbell.model.Programs.method;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.Programs;
import dev.barbell.model.program.Program;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Provide
    Arbitrary<List<Integer>> hits() {
        return Arbitraries.integers().between(0, 9).list().ofMaxSize(30);
    }

    private static Trace trace(List<Integer> hits) {
        Trace.Builder trace = new Trace.Builder();
        hits.forEach(counter -> trace.count(counter, 1).pair(Trace.OUTSIDE, counter));
        return trace.build();
    }

    @Property(seed = "8", tries = 200)
    void aSumCountsTheHitsOfBothAndBeyondTakesOneAway(
            @ForAll("hits") List<Integer> first, @ForAll("hits") List<Integer> second) {
        Trace sum = trace(first).plus(trace(second));

        for (int counter = 0; counter < 10; counter++) {
            int inFirst = Collections.frequency(first, counter);
            int inSecond = Collections.frequency(second, counter);
            assertThat(sum.count(counter)).isEqualTo(inFirst + inSecond);
            assertThat(sum.hasPair(Trace.OUTSIDE, counter)).isEqualTo(inFirst + inSecond > 0);
            assertThat(sum.beyond(trace(first)).count(counter)).isEqualTo(inSecond);
        }
    }

    @Test
    void aTraceFollowsItsMethodsIntoAnotherVersion() {
        Program before = Programs.of(method("A#a()", 0), method("A#gone()", 0), method("B#b()", 0));
        Program after =
                Programs.of("2", List.of(), List.of(method("B#b()", 0), method("A#added()", 0), method("A#a()", 0)));

        assertThat(new TraceTranslation(before, after).of(chain(before, "A#a()", "B#b()", "A#gone()"), true))
                .isEqualTo(chain(after, "A#a()", "B#b()"));
    }
}
