package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code run} and {@code why} say of a failure. */
class WhyTest {
    private static final String PRICES = "src/main/java/app/Prices.java";

    @TempDir
    private Path folder;

    private Fixture shop() throws IOException {
        return Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Rates", "static final int TAX = 20;")
                .mainClass("Prices", """
                    static int net(int price) {
                        return price;
                    }
                    static int gross(int price) {
                        int tax = price * Rates.TAX / 100;
                        return net(price) + tax;
                    }
                    static int half(int price) {
                        return price / 2;
                    }
                    """)
                .testClass("PricesTest", """
                    @Test void net() { Assertions.assertEquals(100, Prices.net(100)); }
                    @Test void gross() { Assertions.assertEquals(120, Prices.gross(100), "first\\nsecond"); }
                    @Test void half() { Assertions.assertEquals(50, Prices.half(100)); }
                    """);
    }

    private static JsonObject onlyFailure(Fixture project, String... arguments) throws Exception {
        JsonObject why = project.json("why", arguments);
        assertThat(why.getAsJsonArray("failures")).hasSize(1);
        return why.getAsJsonArray("failures").get(0).getAsJsonObject();
    }

    private static String verdictOf(JsonObject failure) {
        return failure.get("id").getAsString() + " " + failure.get("cause").getAsString() + " " + failure.get("proved");
    }

    @Test
    void theEditThatOnlyTheFailingTestRunsIsRankedFirstAndProved() throws Exception {
        Fixture project = shop();
        project.json("record");
        project.edit("Prices.java", "return price;", "return price + 0;")
                .edit("Prices.java", "/ 100", "/ 10")
                .edit("Prices.java", "/ 2", ">> 1");
        String edited = Files.readString(project.path(PRICES));

        List<String> lines = project.barbell("run", "--affected")
                .text(1)
                .lines()
                .map(String::strip)
                .toList();

        assertThat(lines)
                .containsSequence(
                        "Failed: app.PricesTest#gross: org.opentest4j.AssertionFailedError: first",
                        "second ==> expected: <120> but was: <300>",
                        "at src/test/java/app/PricesTest.java:3",
                        "Suspect edit: Prices.gross (" + PRICES + ":6)",
                        "Suspect edit: Prices.net (" + PRICES + ":3)");
        assertThat(lines)
                .noneMatch(line -> line.contains("PricesTest#half"))
                .last()
                .asString()
                .startsWith("Ran 3 tests");
        JsonObject failure = onlyFailure(project);
        assertThat(verdictOf(failure)).isEqualTo("app.PricesTest#gross edit true");
        assertThat(Result.rows(failure, "edits", "file", "line")).containsExactly(PRICES + " 6");
        assertThat(failure.get("stackTrace").getAsString()).contains("second", "at app.PricesTest.gross(");
        assertThat(project.path(PRICES)).hasContent(edited);
    }

    @Test
    void thePrintedCommandRerunsThatTest() throws Exception {
        Fixture project = shop().edit("Prices.java", "/ 2", "/ 3");
        String output = project.barbell("run").text(1);
        String rerun = output.lines()
                .filter(line -> line.contains("Rerun: barbell "))
                .findFirst()
                .orElseThrow();
        String barbell = String.join(
                " ",
                project.commandLine("run").subList(0, project.commandLine("run").indexOf("run")));

        Result again =
                new Execution(List.of("sh", "-c", rerun.replace("Rerun: barbell", barbell)), project.path("")).result();

        assertThat(again.text(1)).contains("Failed: app.PricesTest#half", "Ran 1 test ");
        assertThat(rerun).contains("# and your --jvm-arg").doesNotContain("TieredStopAtLevel");
        // It has never passed, so there is no edit to go by.
        assertThat(output)
                .contains("Suspect code: Prices.half (" + PRICES + ":10)")
                .doesNotContain("Suspect edit");
    }

    @Test
    void aConstantIsProvedBehindAHarmlessEditThatTheTestRuns() throws Exception {
        Fixture project = shop();
        project.json("record");
        project.edit("Rates.java", "20", "25").edit("Prices.java", "net(price) + tax", "tax + net(price)");

        JsonObject failure = onlyFailure(project);

        assertThat(verdictOf(failure)).isEqualTo("app.PricesTest#gross edit true");
        assertThat(Result.rows(failure, "edits", "file", "line")).containsExactly("src/main/java/app/Rates.java 2");
    }

    @Test
    void aConstantIsSuspectedByItsUsersAndProved() throws Exception {
        Fixture project = shop();
        project.json("record");
        project.edit("Rates.java", "20", "25").edit("Prices.java", "return price;", "return price + 0;");

        assertThat(project.barbell("run", "--affected").text(1).lines().map(String::strip))
                .containsSequence(
                        "Suspect edit: Rates (src/main/java/app/Rates.java:2)",
                        "Suspect edit: Prices.net (" + PRICES + ":3)");

        JsonObject failure = onlyFailure(project);

        assertThat(verdictOf(failure)).isEqualTo("app.PricesTest#gross edit true");
        assertThat(Result.rows(failure, "edits", "file", "line")).containsExactly("src/main/java/app/Rates.java 2");
    }

    @Test
    void theEarlierTestThatBreaksItIsNamed() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Shelf", "static int books;")
                .testClass("ATest", "@Test void looks() { Assertions.assertTrue(Shelf.books >= 0); }")
                .testClass("BTest", "@Test void fills() { Shelf.books++; }")
                .testClass("CTest", "@Test void counts() { Assertions.assertTrue(Shelf.books < 9); }")
                .testClass("DTest", "@Test void isEmpty() { Assertions.assertEquals(0, Shelf.books); }");
        project.run(1);

        JsonObject failure = onlyFailure(project, "--test", "isEmpty");

        assertThat(verdictOf(failure)).isEqualTo("app.DTest#isEmpty order true");
        assertThat(failure.get("polluter").getAsString()).isEqualTo("app.BTest#fills");
    }

    @Test
    void anEditIsNotBlamedForAFailureThatEndsByItself() throws Exception {
        Fixture project = shop().testClass("WearyTest", """
            @Test void twice() {
                Prices.half(2);
                Assertions.assertFalse(new java.io.File("../first").delete() || new java.io.File("../second").delete());
            }
            """);
        project.json("record");
        project.edit("Prices.java", "/ 2", ">> 1")
                .write("../first", "")
                .write("../second", "")
                .run(1, "--affected");

        assertThat(verdictOf(onlyFailure(project))).isEqualTo("app.WearyTest#twice unknown false");
    }

    @Test
    void aTestThatPassesOnARerunIsListedAsFlaky() throws Exception {
        Fixture project = shop().testClass(
                        "MoodyTest",
                        "@Test void once() throws Exception { Assertions.assertFalse(new java.io.File(\"../tried\").createNewFile()); }");
        project.run(1);

        assertThat(verdictOf(onlyFailure(project))).isEqualTo("app.MoodyTest#once chance true");
        assertThat(project.barbell("status").text(0)).contains("Flaky: app.MoodyTest#once");
    }

    @Test
    void aChangedSettingIsNamedAndIsNotTakenForChance() throws Exception {
        Fixture project = shop().testClass(
                        "ModeTest", "@Test void plain() { Assertions.assertNull(System.getProperty(\"mode\")); }");
        project.json("record");

        assertThat(project.barbell("run", "--affected", "--jvm-arg=-Dmode=odd").text(1))
                .contains("Suspect change: property mode");
        JsonObject failure = onlyFailure(project, "--jvm-arg=-Dmode=odd");

        assertThat(verdictOf(failure)).isEqualTo("app.ModeTest#plain unknown false");
        assertThat(failure.get("explanation").getAsString()).endsWith("Changed since it last passed: property mode.");
    }

    @Test
    void aHugeMessageLeavesTheFramesAndTheRootCause() throws Exception {
        Fixture project = shop().testClass(
                        "LoudTest",
                        "@Test void shouts() { throw new AssertionError(\"a\".repeat(500_000), new Error(\"root\")); }");
        project.run(1);

        assertThat(onlyFailure(project).get("stackTrace").getAsString())
                .hasSizeLessThan(201_000)
                .contains("characters are left out]", "at app.LoudTest.shouts(", "Caused by: java.lang.Error: root");
    }

    @Test
    void aFailureThatAnEditHasMendedIsNotTakenForChance() throws Exception {
        Fixture project = shop();
        project.json("record");
        project.edit("Prices.java", "/ 100", "/ 10")
                .edit("Prices.java", "/ 2", "/ 3")
                .run(1, "--affected");

        project.edit("Prices.java", "/ 3", "/ 2").run(1, "--test", "gross");

        assertThat(verdictOf(onlyFailure(project))).isEqualTo("app.PricesTest#gross edit true");
        assertThat(project.barbell("status").text(0)).doesNotContain("Flaky");
    }

    @Test
    void aMavenProjectIsProvedWithoutTouchingItsClasses() throws Exception {
        Fixture project = Fixture.named("changes", folder);
        project.json("record");
        byte[] built = Files.readAllBytes(project.path("target/classes/app/Gate.class"));
        project.edit("Limits.java", "MAX = 3", "MAX = 1");

        assertThat(project.barbell("why").text(0))
                .contains("Failed: app.GateTest#opens", "Passes again without your edit to Limits, line");
        assertThat(project.path("target/classes/app/Gate.class")).hasBinaryContent(built);
    }
}
