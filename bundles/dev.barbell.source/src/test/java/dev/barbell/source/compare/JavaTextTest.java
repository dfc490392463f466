package dev.barbell.source.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.change.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaTextTest {
    private static final String SHOP = """
            import java.util.List;
            class Shop {
                static final int MAX = 3;
                int total(int count) {
                    if (count > MAX) {
                        refuse();
                    }
                    return count * 2;
                }
                void refuse() { List.of(); }
            }
            """;

    private static List<Edit> edits(String before, String after) {
        return new JavaText("Shop.java", before).editsTo(new JavaText("Shop.java", after));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count * 2            | count * 3                  | STATEMENTS Shop.total 8-8
            count > MAX          | count >= MAX               | STATEMENTS Shop.total 5-5
            refuse();            | count++; refuse();         | INSERTION Shop.total 6-6
            MAX = 3              | MAX = 4                    | DECLARATION Shop.MAX 0-0
            class Shop           | @Deprecated class Shop     | DECLARATION Shop 0-0
            void refuse          | void open() {} void refuse | SIGNATURE Shop.open 0-0
            void refuse    | private void help() {} void refuse | PRIVATE_METHOD Shop.help 0-0
            int total      | int sold = 0; int total    | FIELD Shop.sold 0-0
            int total      | int sold = one(); int total | DECLARATION Shop.sold 0-0
            void refuse    | synchronized void refuse   | INSERTION Shop.refuse 10-10, SIGNATURE Shop.refuse 0-0
            java.util.List       | other.List                 | STATEMENTS Shop.refuse 10-10
            count * 2;           | count *                    | DECLARATION Shop 0-0
            java.util.List       | java.util.*                | ''
            int count            | final int count            | ''
            """)
    void namesWhatChangedAndWhere(String from, String to, String expected) {
        assertThat(edits(SHOP, SHOP.replace(from, to)).stream()
                        .map(edit -> edit.kind() + " " + edit.name() + " " + edit.firstLine() + "-" + edit.lastLine())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    /** One statement or brace on each line, and no two calls alike. */
    private static List<String> randomClass(Random random) {
        List<String> lines = new ArrayList<>(List.of("class Shop { void sell() {", "step( 0 );"));
        int depth = 0;
        for (int i = random.nextInt(25); i > 0; i--) {
            if (random.nextInt(3) == 0) {
                lines.add(List.of("if ( on( %d ) ) {", "while ( on( %d ) ) {", "synchronized ( on( %d ) ) {")
                        .get(random.nextInt(3))
                        .formatted(lines.size()));
                depth++;
            }
            lines.add("step( " + lines.size() + " );");
            if (depth > 0 && random.nextInt(3) == 0) {
                lines.add("}");
                depth--;
            }
        }
        lines.add("} ".repeat(depth + 2));
        return lines;
    }

    @Property(seed = "43", tries = 150)
    void commentsAndLayoutAreNoChange(@ForAll Random random) {
        String text = String.join("\n", randomClass(random));
        List<String> fillers = List.of("\t", "\r\n", " /* if (x) { */ ", " // step(1);\n", "\n/** Sells. */\n");

        assertThat(edits(
                        text,
                        Pattern.compile("\\s")
                                .matcher(text)
                                .replaceAll(space -> fillers.get(random.nextInt(fillers.size())))))
                .isEmpty();
    }

    @Property(seed = "44", tries = 300)
    void anEditOfOneLineIsFoundOnThatLineAlone(@ForAll Random random) {
        List<String> lines = randomClass(random);
        String before = String.join("\n", lines);
        int[] calls = IntStream.range(1, lines.size())
                .filter(index -> lines.get(index).contains("("))
                .toArray();
        int index = calls[random.nextInt(calls.length)];
        lines.set(
                index,
                random.nextBoolean()
                        ? "added(); " + lines.get(index)
                        : lines.get(index).replaceFirst("\\d+", "-1"));

        assertThat(edits(before, String.join("\n", lines)))
                .isNotEmpty()
                .allMatch(edit -> edit.firstLine() == index + 1 && edit.lastLine() == index + 1);
    }
}
