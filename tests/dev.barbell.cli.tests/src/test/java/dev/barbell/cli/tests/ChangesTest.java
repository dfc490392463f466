package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

/** Each test edits its own copy of one recorded project. */
class ChangesTest {
    private static Fixture recorded;

    private Fixture project;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("changes", folder).withoutMaven();
        recorded.json("record");
    }

    @BeforeEach
    void copy(@TempDir Path folder) throws Exception {
        project = recorded.copyTo(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Parser.java  | code + 1     | code + 2                        | one two
            Parser.java  | return -1;   | code++; return -1;              | negative
            Parser.java  | code < 0     | code <= 0                       | negative one two
            Parser.java  | code + 1;    | code /* the next */ +    1;     | ''
            Limits.java  | MAX = 3      | MAX = 1                         | opens
            Gate.java    | waiting = 2  | waiting = 9                     | opens
            Gate.java    | class Gate   | @Deprecated class Gate          | opens
            Dog.java     | {}           | { String sound() { return ""; } } | quiet
            Samples.java | new Dog()    | null                            | quiet
            PetTest.java | "none"       | "woof"                          | quiet
            words.txt    | hello        | bye                             | negative one opens quiet two
            pom.xml      | junit-jupiter | junit-jupiter-api              | negative one opens quiet two
            """)
    void anEditAffectsTheTestsThatItCanReach(String file, String from, String to, String affected) throws Exception {
        assertThat(project.edit(file, from, to).affected()).isEqualTo(affected);
    }

    @Test
    void whatFailFastLeavesOutStaysAffectedUntilItHasRun() throws Exception {
        project.edit("Parser.java", "code + 1", "code + 2");

        JsonObject stopped = project.run(1, "--fail-fast");
        assertThat(rows(stopped, "tests", "outcome")).containsExactly("failed");
        assertThat(rows(stopped, "leftOut", "why", "tests")).containsExactly("fail-fast 4");
        assertThat(rows(project.run(1, "--affected"), "tests", "id"))
                .containsExactlyInAnyOrder("app.ParserTest#one", "app.ParserTest#two");

        project.edit("Parser.java", "code + 2", "1 + code").run(0, "--affected");
        assertThat(project.barbell("run", "--affected").text(0))
                .contains("No test ran", "Left out 5 test methods that no change affects");
        assertThat(rows(project.json("rank"), "tests", "reason").get(0)).containsPattern("failed \\d runs ago");
    }

    @Test
    void aRunRefreshesTheRecordingUnlessToldNotTo() throws Exception {
        project.edit("Gate.java", "waiting < Limits.MAX", "Parser.next(waiting) <= Limits.MAX")
                .run(0, "--no-record");
        assertThat(project.affected()).isEqualTo("opens");

        project.run(0, "--affected");

        assertThat(project.affected()).isEmpty();
        assertThat(project.edit("Parser.java", "code + 1", "code + 2").affected())
                .isEqualTo("one opens two");
    }

    @Test
    void aRenamedTestRunsAndItsOldNameIsForgotten() throws Exception {
        project.edit("GateTest.java", "opens()", "isOpen()");

        assertThat(rows(project.run(0, "--affected"), "tests", "id")).containsExactly("app.GateTest#isOpen");
        assertThat(project.recorded().outcomes()).hasSize(5).doesNotContain("GateTest#opens passed");
    }

    @Test
    void aBudgetLeavesOutWhatDoesNotFitButNeverEverything() throws Exception {
        JsonObject run = project.run(0, "--budget", "0.000001s");

        assertThat(rows(run, "tests", "id")).hasSize(1);
        assertThat(rows(run, "leftOut", "why", "tests")).containsExactly("budget 4");
        // No data flows between this project's classes, so there is no risk to speak of.
        assertThat(run.get("notes").toString())
                .contains("did not fit the budget")
                .doesNotContain("risk untested");
    }

    @Test
    void aDamagedRecordingRunsEverything() throws Exception {
        JsonObject run = project.write(".barbell/recording.gz", "cut off").run(0, "--affected");

        assertThat(rows(run, "tests", "id")).hasSize(5);
        assertThat(run.get("notes").toString()).contains("The recording was damaged");
    }

    @Test
    void junitXmlKeepsAFailuresTextAsText() throws Exception {
        project.edit("Parser.java", "code + 1", "code * code - 1").run(1, "--junit-xml", "out/tests.xml");

        InputSource xml = new InputSource(project.path("out/tests.xml").toString());
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("concat(count(//testcase), ' ', /testsuites/@failures)", xml))
                .isEqualTo("5 1");
        assertThat(path.evaluate("//testcase[@classname='app.ParserTest' and @name='one']/failure", xml))
                .contains("<b>one</b> &", "ParserTest.java:15");
    }

    @Test
    void theReportHasEachSectionAndKeepsCodeAsText() throws Exception {
        project.mainClass("Tag", "static void show(String text) { if (text.equals(\"<script>\")) { Parser.next(1); } }")
                .testClass("TagTest", "@Test void shows() { Tag.show(\"\"); }")
                .run(0);

        project.barbell("report", "-o", "out/report.html").text(0);

        assertThat(project.path("out/report.html"))
                .content()
                .contains("ParserTest#negative", "id='curve'", "id='network'", "&lt;script&gt;", "adds no coverage")
                .doesNotContain("<script", "src=", "<link");
    }

    @Test
    void evaluateScoresAFaultMatrixAndDrawsIt() throws Exception {
        project.write("faults.csv", "test,F1,F2\nopens,1,0\nquiet,0,1\n");

        JsonObject scores = project.json(
                "evaluate", "--faults", "faults.csv", "--strategy", "original,optimal", "--chart", "chart.svg");

        // By class name, the first and the fifth test reveal them: 1 − (1 + 5) / (5 × 2) + 1 / (2 × 5).
        assertThat(rows(scores, "strategies", "strategy", "apfd"))
                .containsExactly("original 0.500000", "optimal 0.800000");
        assertThat(project.path("chart.svg")).content().contains(">optimal<");
    }

    @Test
    void aLoopOfLinksAmongTheResourcesIsPassedOver() throws Exception {
        Path folder = Files.createDirectories(project.path("src/test/resources/deep"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        assertThat(project.affected()).isEmpty();
    }

    @Test
    void anUnchangedClassOverridesWhatItsParentGains(@TempDir Path other) throws Exception {
        Fixture pets = Fixture.empty(other)
                .withoutMaven()
                .mainClass("Pet", "/* none */")
                .write("src/main/java/app/Cat.java", "package app; class Cat extends Pet { void purr() {} }")
                .testClass("CatTest", "@Test void purrs() { new Cat().purr(); }");
        pets.json("record");

        pets.edit("Pet.java", "/* none */", "void purr() {}").json("record");

        assertThat(pets.recorded().recording().program().files())
                .flatMap(SourceFile::types)
                .flatMap(ProjectType::overridings)
                .contains(new ProjectType.Overriding("app.Pet#purr()", "app.Cat#purr()"));
    }
}
