package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.model.recording.ExecutionCounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures' tests write their names to a file as they run, so the order is not taken from Barbell's word. */
class OrderTest {
    @TempDir
    private Path folder;

    @Test
    void jupiterRunsInTheOrderShown() throws Exception {
        check(Fixture.named("order-jupiter", folder).with("--maven-arg=-Djunit.version=5.13.4"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5.4.2", "6.0.1"})
    @Tag("slow")
    void otherVersionsOfJupiterDoToo(String version) throws Exception {
        check(Fixture.named("order-jupiter", folder).with("--maven-arg=-Djunit.version=" + version));
    }

    @ParameterizedTest
    @ValueSource(strings = {"*Test", "Everything"})
    void junit4RunsInTheOrderShownAlsoInsideASuite(String pattern) throws Exception {
        check(Fixture.named("order-junit4", folder).with("--maven-arg=-Dtest=" + pattern));
    }

    @Test
    @Tag("slow")
    void anOlderJUnit4RunsInTheOrderShownOnJava8() throws Exception {
        check(Fixture.named("order-junit4", folder)
                .with("--maven-arg=-Djunit.version=4.11", "--maven-arg=-Djvm=" + Fixture.jdk(8) + "/bin/java"));
    }

    private static void check(Fixture project) throws Exception {
        project.with("--strategy=ri-tcp");
        List<String> shown = Result.rows(project.json("rank"), "tests", "id");
        Files.delete(project.path("ran.txt"));

        JsonObject run = project.json("run");

        // Each test covers a subset of the barbells of the one before, and the ordered class covers none.
        assertThat(shown)
                .containsExactly(
                        "app.BTest#three",
                        "app.ATest#two",
                        "app.BTest#one",
                        "app.OrderedTest#a",
                        "app.OrderedTest#b",
                        "app.ATest#none");
        assertThat(Files.readAllLines(project.path("ran.txt"))).isEqualTo(shown);
        assertThat(Result.rows(run, "tests", "id")).isEqualTo(shown);
    }

    @Test
    void aClassWhoseSetUpAddsUpIsSetUpOnce() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--strategy=total-method")
                .mainClass("Steps", "static void a() {} static void b() {} static void c() {}")
                .testClass("FilledTest", """
        static final java.util.List<String> ITEMS = new java.util.ArrayList<>();
        @BeforeAll static void fill() { ITEMS.add("one"); }
        @Test void wide() { Steps.a(); Steps.b(); Steps.c(); Assertions.assertEquals(1, ITEMS.size()); }
        @Test void narrow() { Steps.a(); Assertions.assertEquals(1, ITEMS.size()); }
        """)
                .testClass("EarlyTest", "@Test void middle() { Steps.a(); Steps.b(); }");
        assertThat(Result.rows(project.json("rank"), "tests", "id"))
                .containsExactly("app.FilledTest#wide", "app.EarlyTest#middle", "app.FilledTest#narrow");

        assertThat(Result.rows(project.run(0, "--fail-fast"), "tests", "id"))
                .containsExactlyInAnyOrder("app.FilledTest#wide", "app.FilledTest#narrow", "app.EarlyTest#middle")
                .endsWith("app.EarlyTest#middle");
    }

    @Test
    void junit3Runs() throws Exception {
        Fixture project = Fixture.named("junit3", folder);

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(3, 1, 0));
        assertThat(Result.rows(project.run(1, "--strategy=ri-tcp"), "tests", "id", "outcome"))
                .containsExactlyInAnyOrder(
                        "app.OldTest#testUses passed",
                        "app.OldTest#testFails failed",
                        "app.SuiteTest$Member#testInASuite passed");
    }

    @Test
    void withNoRecordingEverythingRunsAndLaterANewTestGoesFirst() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "static int one() { return 1; }")
                .testClass("ATest", "@Test void old() { One.one(); }");
        assertThat(project.barbell("run", "--verbose").text(0)).contains("app.ATest#old", "There was no recording");

        project.testClass("ZTest", "@Test void added() {}");

        JsonObject run = project.json("run");
        assertThat(Result.rows(run, "tests", "id")).containsExactly("app.ZTest#added", "app.ATest#old");
        assertThat(run.getAsJsonArray("tests").get(0).toString()).contains("it is new");
    }

    @Test
    void aTestThatFailsOnlyInTheNewOrderIsToldApart() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Door",
                        "static boolean open; static void open() { open = true; } static void check() { assert open; }")
                .testClass("ATest", "@Test void opens() throws Exception { Door.open(); Thread.sleep(1500); }")
                .testClass("BTest", "@Test void needsItOpen() { Door.check(); }");
        project.json("record");

        assertThat(project.barbell("run", "--strategy=quickest").text(0))
                .contains("app.BTest#needsItOpen failed in this order, but passes in the original one");
    }
}
