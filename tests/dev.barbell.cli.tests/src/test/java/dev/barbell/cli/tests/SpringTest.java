package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.cli.ide.WorkspaceImports;
import dev.barbell.cli.project.ProjectOptions;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.model.recording.TestResult;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Two modules, with Spring Boot, Lombok and Failsafe. */
class SpringTest {
    private static Fixture recorded;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("spring", folder).with("--integration-tests");
        recorded.json("record");
    }

    @Test
    void theStartOfTheContextIsTimedApart() throws Exception {
        TestResult first = recorded.recorded().test("GreetingTest#greets").result();

        // A bean sleeps for 2.4 s, and at most 2 s come off for the warm-up.
        assertThat(first.setUpSeconds()).isGreaterThan(0.4).isGreaterThan(first.seconds());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shop.java | "Welcome"   | "Hello"     | addsTax greets
            Tax.java  | cents / 5   | cents / 4   | addsTax isAFifth roundsDown
            Item.java | cents = 100 | cents = 200 | addsTax hasAPrice
            """)
    void anEditAffectsTestsInEveryModule(String file, String from, String to, String affected, @TempDir Path folder)
            throws Exception {
        assertThat(recorded.copyTo(folder).edit(file, from, to).affected()).isEqualTo(affected);
    }

    @Test
    void thePropertiesThatTheContextSetsAsItStartsAreNoLeakOfTheFirstTest() throws Exception {
        assertThat(recorded.recorded().test("GreetingTest#greets").coverage().leftChanged())
                .isEmpty();
    }

    @Test
    void failsafesTestsAreASuiteOfTheirOwn() throws Exception {
        assertThat(recorded.recorded().test("TaxIT#roundsDown").test().suite()).hasToString("service-it");
    }

    @Test
    void anEditInsideAMethodFailsFast() throws Exception {
        recorded.edit("Tax.java", "cents / 5", "cents / 4");
        try {
            assertThat(rows(recorded.run(1, "--fail-fast"), "tests", "outcome")).containsOnlyOnce("failed");

        } finally {
            recorded.edit("Tax.java", "cents / 4", "cents / 5").run(0, "--affected");
        }
    }

    @Test
    void theWorkbenchGetsOneProjectForEachFolder(@TempDir Path scratch) throws Exception {
        ProjectOptions options = CommandLine.populateCommand(new ProjectOptions(), "--integration-tests");
        Project project = options.loader(recorded.path("")).load(scratch, Progress.SILENT);

        assertThat(WorkspaceImports.of(project, false).projects())
                .extracting(WorkspaceImport.Entry::name)
                .containsExactly("domain", "service");
    }
}
