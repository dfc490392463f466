package dev.barbell.source.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineMapTest {
    private static final String TEXT = "class A {\nint a;\nint b;\nint c;\n}\n";

    private static List<Integer> linesIn(String later) {
        LineMap lines = new LineMap(TEXT, later);
        return IntStream.rangeClosed(1, 5)
                .mapToObj(line -> lines.later(line).orElse(0))
                .toList();
    }

    @Test
    void commentsAndLineEndsOnlyMoveLines() {
        assertThat(linesIn("// x\r\nclass A {\r\nint a; int b;\r\n/* y\r\n*/\r\nint c;\r\n}"))
                .containsExactly(2, 3, 3, 6, 7);
    }

    @Test
    void aLineWhoseCodeChangedIsNotFound() {
        assertThat(linesIn(TEXT.replace("int b;", "long z;\nint b, y;"))).containsExactly(1, 2, 0, 5, 6);
    }

    @Test
    void linesBetweenTwoEditsAreFound() {
        assertThat(linesIn("class A {\nlong a;\n\nint b;\nint c = 1;\n}\n")).containsExactly(1, 0, 4, 0, 6);
    }

    @Test
    void slashesInStringsAndBlockCommentsStartNoComment() {
        assertThat(LineMap.lineCommentsIn("class A { // one\nString s = \"// no\"; /* // no\n*/ }\n//two"))
                .containsExactly(new LineMap.Comment(1, " one"), new LineMap.Comment(4, "two"));
    }
}
