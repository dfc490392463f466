package dev.barbell.source.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these texts a slash ends a line, and the method's first is line 2. */
class SyntaxDiffTest {
    private static String classWith(String code) {
        return "class A { void f(int x) {\n" + code.replace("/", "\n") + "\n} }";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x++;/g(1);                       | if (x < 0) {/x++;/}/x++;/g(2);                  | {2, 3, 6}
            if (a) {/x++;/}                  | if (a) {/x++;/}/if (b) {/x++;/}                 | {5, 6}
            if (a) {/x++;/}                  | if (b) {/x++;/} else {/x++;/}                   | {2, 5}
            if (a) x++; x--;                 | if (a) {/x++;/}/x--;                            | {}
            g(/y -> h(y,/1));                | g(/y -> h(y,/2));                               | {3, 4}
            g(1,/2,/3);                      | g(1,/3);                                        | {2, 3}
            switch (x) {/case 1:/x++;/}      | switch (x) {/case 2:/x++;/case 1:/x++;/}        | {2, 4}
            """)
    void findsTheLinesWithNewCode(String before, String after, String lines) {
        assertThat(new SyntaxDiff(classWith(before), classWith(after)).changedLines())
                .hasToString(lines);
    }

    @Property(seed = "1", tries = 100)
    void aNewBranchThatLooksLikeItsNeighboursIsAllThatChanges(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        for (int block = 0; block < 1 + random.nextInt(6); block++) {
            lines.addAll(
                    random.nextBoolean()
                            ? List.of("x++;")
                            : List.of("if (x > " + block + ") {", "x++;", "} else {", "x++;", "}"));
        }
        String before = classWith(String.join("/", lines));
        int place = random.nextInt(lines.size() + 1);
        lines.addAll(place, List.of("if (x < 0) {", "x++;", "}"));

        SyntaxDiff diff = new SyntaxDiff(before, classWith(String.join("/", lines)));

        assertThat(diff.changedLines().stream()).containsExactly(place + 2, place + 3);
        assertThat(IntStream.rangeClosed(1, lines.size()))
                .allMatch(diff.keptLines().before()::test);
    }
}
