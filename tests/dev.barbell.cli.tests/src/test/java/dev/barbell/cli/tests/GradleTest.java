package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleTest {
    private static Fixture named(String name, Path folder) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(bin -> Files.exists(Path.of(bin, "gradle"))),
                "Gradle is not on the PATH");
        return Fixture.named(name, folder)
                .with("--gradle-arg=--no-daemon", "--gradle-arg=-Pjunit=" + Fixture.junitJars());
    }

    @Test
    void everyTestTaskRunsInEveryLanguageWithItsOwnSetUp(@TempDir Path folder) throws Exception {
        Fixture project = named("gradle-tasks", folder);

        assertThat(Result.rows(project.run(1), "tests", "id", "outcome"))
                .containsExactlyInAnyOrder(
                        "app.BasketTest#broken failed",
                        "app.ScreenTest#hasWhatDoFirstSets passed",
                        "app.ScreenTest#quickUiCheck passed");
        assertThat(project.recorded().calls("BasketTest#broken")).contains("Basket.total > Calc.add");
    }

    @Test
    @Tag("slow")
    void aMinimumOfCoverageThatComesWithTheTestsIsPartOfTheVerdict(@TempDir Path folder) throws Exception {
        Fixture project = named("gradle-coverage", folder)
                .with("--gradle-arg=-PjacocoJars=" + Fixture.jars("org.jacoco|/asm"))
                .mainClass("Sums", "static int two() { return 2; }")
                .testClass("SumsTest", "@Test void two() { Sums.two(); }");
        // Only the constructor is missed.
        project.run(0);

        project.edit("Sums.java", "static int", "static void unused() {} static int");

        assertThat(project.barbell("run", "--affected").text(1)).contains("Rule violated");
    }

    @Test
    @Tag("slow")
    void aFilterThatLosesItsLastTestFailsAsItDoesInGradle(@TempDir Path folder) throws Exception {
        Fixture project = named("gradle", folder)
                .edit(
                        "project/build.gradle",
                        "implementation project(':prices')",
                        "implementation project(':prices') }\n test { filter.includeTestsMatching '*.addsTax'");
        project.json("record");
        project.run(0, "--affected");

        project.edit("TillChecks.java", "addsTax", "addsTheTax");

        assertThat(project.barbell("run", "--affected").text(1)).contains("No tests found for given includes");
    }

    @Test
    @Tag("slow")
    void anEditInAnIncludedBuildSelectsItsUsers(@TempDir Path folder) throws Exception {
        Fixture project = named("gradle-included", folder);
        project.json("record");

        assertThat(Fixture.ran(project.edit("Sum.java", "a + b", "a - b").run(1, "--affected")))
                .isEqualTo("adds");
    }

    @Test
    @Tag("slow")
    void gradleSaysWhichTestsRunAndHow(@TempDir Path folder) throws Exception {
        Fixture project = named("gradle", folder);

        project.json("record");

        assertThat(project.recorded().outcomes())
                .containsExactlyInAnyOrder("CurrencyTest#isSetByTheBuild passed", "TillChecks#addsTax passed");
        assertThat(project.recorded().calls("TillChecks#addsTax")).contains("Till.total > Tax.on");
        assertThat(project.barbell("run").text(0)).contains("Ran 2 tests", "Barbell replayed Gradle's test JVM");
        assertThat(project.barbell("record").text(0))
                .as("though they are up to date")
                .contains("Recorded 2 tests");
        assertThat(project.edit("Tax.java", "cents / 5", "cents /")
                        .barbell("run")
                        .refusal())
                .contains("does not compile", "Tax.java:");
    }
}
