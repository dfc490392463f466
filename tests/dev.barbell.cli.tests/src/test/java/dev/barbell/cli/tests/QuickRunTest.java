package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --fail-fast} does to get to a failure soon. */
class QuickRunTest {
    @TempDir
    private Path folder;

    @Test
    void editsToConstantsAndTestsRunWithoutMaven() throws Exception {
        Fixture project = Fixture.named("changes", folder);
        project.json("record");
        byte[] built = Files.readAllBytes(project.path("target/classes/app/Gate.class"));
        project.edit("Limits.java", "MAX = 3", "MAX = 1").testClass("NewTest", "@Test void fresh() {}");

        Result run = project.barbell("run", "--fail-fast", "--verbose", "--format", "json");

        assertThat(Result.rows(run.json(1), "tests", "id", "outcome"))
                .containsExactly("app.NewTest#fresh passed", "app.GateTest#opens failed");
        assertThat(run.err()).contains("Compiling 2 files").doesNotContain("Maven");
        assertThat(project.path("target/classes/app/Gate.class")).hasBinaryContent(built);
    }

    @Test
    void aFailureAfterTheFirstClassesIsFoundToo() throws Exception {
        Fixture project = Fixture.empty(folder).withoutMaven().mainClass("Echo", "static int of(int n) { return n; }");
        for (int i = 10; i < 35; i++) {
            project.testClass(
                    "Echo" + i + "Test",
                    "@Test void echoes() { Assertions.assertEquals(" + i + ", Echo.of(" + i + ")); }");
        }
        project.json("record");
        project.edit("Echo.java", "return n;", "return n == 30 ? 0 : n;");

        JsonObject run = project.run(1, "--fail-fast", "--strategy", "original");

        assertThat(Result.rows(run, "tests", "id"))
                .hasSize(21)
                .doesNotHaveDuplicates()
                .endsWith("app.Echo30Test#echoes");
        assertThat(Result.rows(run, "leftOut", "why", "tests")).containsExactly("fail-fast 4");
    }
}
