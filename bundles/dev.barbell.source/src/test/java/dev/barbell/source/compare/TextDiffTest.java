package dev.barbell.source.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TextDiffTest {
    private static final List<String> LINES = List.of(
            "a();",
            "b(); c();",
            "",
            "// note",
            "/* over\n two lines */ d();",
            "e(\"\"\"\n  text\n  \"\"\");",
            "if (f) {",
            "}",
            "g(); // why");

    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(LINES).list().ofMaxSize(12).map(lines -> String.join("\n", lines));
    }

    @Property(seed = "1", tries = 300)
    void undoingAllHunksGivesTheEarlierCode(@ForAll("files") String before, @ForAll("files") String after) {
        assertThat(new Tokens(TextDiff.undo(after, TextDiff.hunks(before, after))).all())
                .isEqualTo(new Tokens(before).all());
    }

    @Test
    void aHunkHasItsLinesAndItsMemberAndCommentsAreNone() {
        String before = "class A {\nint f() {\nreturn 1;\n}\nvoid g() {\nx();\ny();\n}\n}";
        String after = "// new\nclass A {\nint f() {\nreturn 2;\n}\nvoid g() { // here\ny();\n}\n}";

        assertThat(TextDiff.hunks(before, after))
                .map(hunk -> hunk.member() + " " + hunk.before().first() + " "
                        + hunk.after().first() + "-" + hunk.after().last())
                .containsExactly("A.f 3 4-4", "A.g 6 6-7");
    }
}
