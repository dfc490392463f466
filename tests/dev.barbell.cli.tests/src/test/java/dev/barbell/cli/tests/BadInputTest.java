package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    private Path folder;

    @Test
    void aFolderThatIsNoProjectIsLeftUntouched() throws Exception {
        Fixture project = Fixture.empty(folder);

        assertThat(project.barbell("rank").refusal()).contains("is not a Maven or Gradle project", "--source");
        assertThat(project.path("")).isEmptyDirectory();
    }

    @Test
    void aNamedTestThatIsGoneIsNoPass() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "")
                .testClass("OneTest", "@Test void fine() {} @Test void broken() { Assertions.fail(); }");
        project.run(1);

        project.edit("OneTest.java", "broken", "renamed");

        assertThat(project.barbell("run", "--test", "fine", "--test", "broken").refusal())
                .contains("did not run");
    }

    @Test
    void earlierDataOutlastsEachKindOfBrokenProject() throws Exception {
        Fixture project = Fixture.example("flows", folder);
        project.json("record");
        byte[] before = Files.readAllBytes(project.path(".barbell/recording.gz"));

        project.mainClass("Broken", "int x = ;");
        assertThat(project.barbell("record").refusal())
                .startsWith("The project does not compile: src/main/java/app/Broken.java:2: ");

        project.mainClass("Broken", "")
                .write("src/test/java/flows/FlowsTest.java", "package flows; class FlowsTest {}");
        assertThat(project.barbell("record").refusal()).startsWith("No JUnit tests found in src/test/java.");

        project.write("pom.xml", "<project>");
        assertThat(project.barbell("run").refusal()).startsWith("Maven cannot build the project");

        assertThat(project.path(".barbell/recording.gz")).hasBinaryContent(before);
        assertThat(project.json("rank").getAsJsonArray("tests")).hasSize(6);
    }

    @Test
    void aProjectWithoutMavenIsToldWhichOptionToChange() throws Exception {
        Fixture project = Fixture.empty(folder).withoutMaven();
        assertThat(project.barbell("record").refusal()).contains("src/main/java does not exist");

        project.write("src/main/java/empty.txt", "").write("src/test/java/empty.txt", "");
        assertThat(project.barbell("record").refusal()).endsWith("Name another folder with --test-source.");

        project.testClass("OneTest", "@Test void passes() {}");
        assertThat(project.barbell("record").refusal()).contains("no main Java sources");
    }

    @Test
    void aDamagedRecordingSaysWhatToDo() throws Exception {
        Fixture project = Fixture.example("flows", folder).write(".barbell/recording.gz", "damaged");

        assertThat(project.barbell("rank").refusal()).contains("damaged", "Record the tests again");
    }

    @ParameterizedTest
    @CsvSource({"--strategy, best, ri-tcp", "--format, pdf, JSON", "--timeout, soon, 90s", "--top, 0, above 0"})
    void aBadOptionNamesWhatWouldDo(String option, String value, String hint) throws Exception {
        assertThat(Fixture.empty(folder).barbell("rank", option, value).refusal())
                .contains(option, value)
                .containsIgnoringCase(hint);
    }
}
