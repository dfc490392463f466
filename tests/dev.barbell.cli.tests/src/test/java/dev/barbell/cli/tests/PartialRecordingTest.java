package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recordings that are made in parts: resumed, or added to by hand. */
class PartialRecordingTest {
    @TempDir
    private Path folder;

    @Test
    void aStoppedRecordingSaysWhereItResumesAndGoesOnFromThere() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", "static void work() {}")
                .testClass("ATest", "@Test void first() { Work.work(); }")
                .testClass("BTest", """
                        @Test void stopsBarbell() throws Exception {
                            if (new java.io.File("stopped").createNewFile()) {
                                while (!java.nio.file.Files.exists(java.nio.file.Path.of(".barbell/journal"))
                                        || !java.nio.file.Files.readString(java.nio.file.Path.of(".barbell/journal")).contains("PASSED")) Thread.sleep(20);
                                ProcessHandle.current().parent().get().destroyForcibly();
                                Thread.sleep(60_000);
                            }
                        }""")
                .testClass("CTest", "@Test void last() { Work.work(); }");
        assertThat(project.barbell("record").code()).isNotZero();

        JsonObject stopped = project.json("status");
        assertThat(Result.rows(stopped, "tests", "id", "state"))
                .containsExactly("app.ATest#first passed", "app.BTest#stopsBarbell not run", "app.CTest#last not run");
        assertThat(stopped.get("resumesAt").getAsString()).isEqualTo("app.BTest#stopsBarbell");

        assertThat(project.barbell("record", "--resume").text(0))
                .contains("Recorded 2 tests", "Resumed after 1 test method");
        assertThat(project.barbell("status").text(0)).contains("complete: 3 passed");
        assertThat(project.barbell("record", "--resume").text(0)).contains("nothing to resume");
    }

    @Test
    void aProgramRunByHandIsATestCaseThatOutlivesTheNextRecording() throws Exception {
        Fixture project = Fixture.example("paths", folder)
                .withoutMaven()
                .write("src/main/java/paths/Main.java", """
                        package paths;
                        class Main {
                            public static void main(String[] args) {
                                System.out.println(args[0] + Steps.run(new java.util.Scanner(System.in).nextInt()));
                                System.exit(0);
                            }
                        }""")
                .write("input.txt", "16\n");

        Result run = project.barbell(
                "record", "--main", "paths.Main", "--name", "from 16", "--arg", "a \"b\" ", "--input", "input.txt");
        project.json("record");

        assertThat(run.err()).contains("a \"b\" 20");
        assertThat(project.barbell("paths", "--test", "main[from 16]")
                        .text(0)
                        .lines()
                        .skip(1)
                        .map(String::strip))
                .containsExactly("Main.main", "Steps.run", "Steps.f4");
        assertThat(project.json("paths").get("untested").getAsInt()).isEqualTo(3);
        assertThat(project.barbell("run", "--method", "Main.main").refusal()).contains("No recorded test runs");
        assertThat(project.barbell("record", "--main", "paths.Steps", "--name", "x")
                        .refusal())
                .contains("no public static void main");
    }
}
