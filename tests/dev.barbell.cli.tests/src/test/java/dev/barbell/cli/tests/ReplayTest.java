package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.core.io.UserCache;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One Maven project goes through a day's edits. Only its second execution of Surefire fails at first. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplayTest {
    private static final String SECRET = "MADE-UP-SECRET";
    private static final List<String> AS_IN_THE_BUILD = List.of(
            "app.HomeTest#findsAResourceBesideItsClass passed",
            "app.HomeTest#startsAJvmOnTheOutputFolder passed",
            "app.HomeTest#writesALog passed",
            "app.SumsTest#addsTwo passed",
            "app.StepsTest#first passed",
            "app.StepsTest#second passed",
            "app.OneTest#uses passed",
            "app.TwoTest#uses passed",
            "app.RulesTest#standsAlone passed",
            "app.MoreRulesTest#standsAlone passed",
            "replayed:app.CurrencyTest#isTheDefault passed",
            "replayed@euros:app.CurrencyTest#isTheDefault failed");

    private static Fixture project;
    private static JsonObject first;

    @BeforeAll
    static void runOnce(@TempDir Path folder) throws Exception {
        project = Fixture.named("replayed", folder)
                .write("barbell.conf", "maven-arg = -Dstore.password=" + SECRET + "  # for the tests");
        first = project.run(1);
    }

    private static String notes(JsonObject run) {
        return run.get("notes").getAsJsonArray().asList().toString();
    }

    @Test
    @Order(1)
    void everyExecutionAndEngineRunsWithAnIdForEachTest() {
        assertThat(rows(first, "tests", "id", "outcome")).containsExactlyInAnyOrderElementsOf(AS_IN_THE_BUILD);
    }

    @Test
    @Order(2)
    void aReplayInAnotherOrderKeepsTheRootStoreAndTheDefaultMethodOrder() throws Exception {
        JsonObject run = project.run(1, "--strategy=quickest");

        assertThat(rows(run, "tests", "id", "outcome")).containsExactlyInAnyOrderElementsOf(AS_IN_THE_BUILD);
        assertThat(notes(run)).contains("Barbell replayed Maven's test JVM").doesNotContain("original");
    }

    @Test
    @Order(3)
    void noSecretOrAbsolutePathIsStoredInTheProject() throws Exception {
        for (File file : FileUtils.listFiles(project.path("").toFile(), null, true)) {
            if (!file.getPath().matches(".*(surefire-reports.*|barbell.conf)")) {
                try (InputStream raw = Files.newInputStream(file.toPath())) {
                    InputStream in = file.getName().endsWith(".gz") ? new GZIPInputStream(raw) : raw;
                    String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
                    assertThat(text.contains(SECRET)).as(file.getPath()).isFalse();
                    assertThat(file.getPath().contains(".barbell")
                                    && text.contains(project.path("").toString()))
                            .as(file.getPath())
                            .isFalse();
                }
            }
        }
        Path cache = new UserCache(project.path(""))
                .newLog("any.log", project.path(""))
                .getParent();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)))
                .isEqualTo("rwx------");
    }

    @Test
    @Order(4)
    void whatFailedInTheBuildCountsAsPassedOnlyOnceTheBuildHasPassedIt() throws Exception {
        project.edit(
                "CurrencyTest.java",
                "assertNull(System.getProperty(\"currency\")",
                "assertNotNull(System.getProperty(\"currency\", \"USD\")");

        Result run = project.barbell("run", "--affected", "--verbose");

        assertThat(run.text(0))
                .as("the edited one in both executions, and the one that starts a process with the rest of its class")
                .contains(
                        "Ran 5 tests",
                        "affects 3 of 12",
                        "replayed@euros:app.CurrencyTest",
                        "startsAJvmOnTheOutputFolder",
                        "Barbell replayed");
        assertThat(run.err()).contains("Compiling 1 file", "Checking results in the original order");
    }

    @Test
    @Order(5)
    void afterAQuickCompileTheOutputFoldersHaveTodaysCode() throws Exception {

        project.edit("Home.java", "\"hello\"", "\"bye\"");

        Result run = project.barbell("run", "--fail-fast", "--verbose");

        assertThat(run.text(1))
                .contains("Failed: app.HomeTest#startsAJvmOnTheOutputFolder")
                .doesNotContain("RulesTest#standsAlone:");
        assertThat(run.err()).contains("Compiling 1 file").doesNotContain("Building with Maven");

        project.edit("Home.java", "\"bye\"", "\"hello\"");
    }

    @Test
    @Order(6)
    void anyOtherChangedFileHandsTheTestsToTheBuild() throws Exception {
        project.write("excludes.txt", "**/*$*").write("templates/mail.txt", "Bye");

        JsonObject run = project.run(1, "--affected");

        assertThat(notes(run)).contains("Maven ran the tests, as excludes.txt has changed");
        assertThat(rows(run, "tests", "id", "outcome"))
                .contains("app.LateTest#broken failed", "app.HomeTest#findsAResourceBesideItsClass failed");
    }

    @Test
    @Order(7)
    void whetherANewClassHoldsTestsIsTheBuildsToSay() throws Exception {
        project.testClass("NewTest", "@Test void fresh() {}").testClass("NewChecks", "@Test void notMatched() {}");

        JsonObject run = project.run(1, "--affected");

        assertThat(notes(run)).contains("only it can tell which tests it runs in the new class New");
        assertThat(rows(run, "tests", "id"))
                .contains("app.NewTest#fresh")
                .doesNotContain("app.NewChecks#notMatched", "app.OneTest#uses");
    }
}
