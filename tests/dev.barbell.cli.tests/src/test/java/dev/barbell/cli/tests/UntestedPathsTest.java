package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What `paths` asks for, and how it names it. */
class UntestedPathsTest {
    @TempDir
    private Path folder;

    private static List<JsonObject> piecesOf(JsonObject paths, String method) {
        return paths.getAsJsonArray("methods").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(each -> each.get("name").getAsString().contains(method))
                .flatMap(each -> each.getAsJsonArray("paths").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void noFineIsChargedToAMemberWhoPaysNone() throws Exception {
        Fixture lending = Fixture.example("lending", folder).withoutMaven();

        JsonObject paths = lending.json("paths");

        assertThat(piecesOf(paths, "LendingDesk#checkIn"))
                .filteredOn(piece -> piece.get("calls").toString().contains("charge")
                        && !piece.get("calls").toString().contains("centsFor"))
                .map(piece -> piece.get("kind").getAsString())
                .containsExactly("impossible");
        assertThat(piecesOf(paths, "").stream()
                        .filter(piece -> piece.get("kind").getAsString().startsWith("new-")))
                .hasSize(paths.get("untested").getAsInt());
        assertThat(lending.barbell("paths", "--method", "checkIn", "--format", "dot")
                        .text(0))
                .doesNotContain("solid");

        MoreFiles.deleteRecursively(lending.path(".barbell/cache"), RecursiveDeleteOption.ALLOW_INSECURE);
        JsonObject withoutClasses = lending.json("paths");
        assertThat(withoutClasses.get("untested").getAsInt())
                .isEqualTo(paths.get("untested").getAsInt()
                        + paths.get("impossible").getAsInt());
        assertThat(withoutClasses.get("notes").toString()).contains("Not checked for impossible pieces");
    }

    @Test
    void oneMethodDoesNotFillTheListWithItsPermutations() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", """
                static void f(int n) { Thread.yield(); Thread.yield(); }
                static void f(String s) { Thread.yield(); Thread.yield(); }
                static void many(boolean a, boolean b, boolean c, boolean rare) { if (a) f(1); if (b) f(2); if (c) f(3); if (rare) f(""); }
                static Runnable later() { return new Runnable() { public void run() { f(4); } }; }
                """)
                .testClass(
                        "WorkTest",
                        "@Test void all() { Work.many(true, true, true, false); Work.later(); Work.f(\"\"); } @Test void none() { Work.many(false, false, false, false); }");

        assertThat(project.barbell("paths").text(0).lines().filter(line -> line.startsWith("Work.")))
                .satisfiesExactly(
                        row -> assertThat(row).contains("Work.many", "new branch", "rare is true (and 7 alike)"),
                        row -> assertThat(row).contains("Work.later (run of a class on line", "it runs at all"),
                        row -> assertThat(row).contains("Work.many", "new combination", "(and 5 alike)"));
        assertThat(project.barbell("paths", "--method", "many").text(0)).contains("[f(int) f(String)]");
    }

    @Test
    void aTestedEdgeHasConditionsThatATestTook() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", """
                static void f() { Thread.yield(); Thread.yield(); }
                static void quote(int mode, boolean empty) {
                    switch (mode) { case 1: break; case 2: f(); break; default: throw new IllegalStateException(); }
                    if (empty) return;
                    f();
                }
                """)
                .testClass("WorkTest", "@Test void a() { Work.quote(1, true); }");

        assertThat(project.barbell("paths", "--method", "quote", "--format", "dot")
                        .text(0)
                        .lines()
                        .filter(line -> line.contains("dotted")))
                .singleElement()
                .asString()
                .contains("empty is true")
                .doesNotContain("anything else");
    }
}
