package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The figures are those of the worked example in docs/paths.md. */
class PathsExampleTest {
    private static Fixture example;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        example = Fixture.example("paths", folder).withoutMaven();
        example.json("record");
    }

    private static JsonObject json(String command, String... options) throws Exception {
        return example.barbell(
                        command,
                        Stream.concat(Stream.of("--format", "json"), Stream.of(options))
                                .toArray(String[]::new))
                .json(0);
    }

    @Test
    void fourOfTwentyPiecesAreUntested() throws Exception {
        JsonObject paths = json("paths");

        assertThat(List.of(paths.get("pieces").getAsInt(), paths.get("untested").getAsInt()))
                .containsExactly(20, 4);
        assertThat(example.barbell("paths", "--format", "csv")
                        .text(0)
                        .lines()
                        .skip(1)
                        .map(row -> row.replaceFirst(",.*java,", ",").replaceFirst("(,new-\\w+).*", "$1")))
                .containsExactly(
                        "paths.Steps#f1(int),23,f1,0,line 24 false,new-branch",
                        "paths.Steps#run(int),4,f4,0,\"line 5 false, line 15 is 16\",new-combination",
                        "paths.Steps#run(int),4,f6,0,\"line 5 false, line 15 is 21\",new-combination",
                        "paths.Steps#run(int),4,loop f5,0,\"line 5 true, line 15 is 18\",new-combination");
    }

    @Test
    void namesTheNearestTestAndWhereItTurnsOff() throws Exception {
        assertThat(example.barbell("paths", "--method", "f1").text(0))
                .contains(
                        "For n == 1 is false: The nearest test is StepsTest#from01, which turns off where this path needs: n == 1 is false (line 24).");
    }

    @Test
    void listsTheCallsFromAnEntryMethod() throws Exception {
        assertThat(Result.rows(
                        json("paths", "--method", "run", "--calls", "--depth", "1"),
                        "calls",
                        "caller",
                        "callee",
                        "tests"))
                .map(row -> row.replaceAll("paths.Steps#|\\(int\\)", ""))
                .containsExactlyInAnyOrder(
                        "run f1 1", "run f2 5", "run f3 5", "run f4 8", "run f5 1", "run f6 1", "f1 f1 0");
        assertThat(example.barbell("paths", "--method", "run", "--calls", "--depth", "1", "--format", "dot")
                        .text(0)
                        .lines()
                        .filter(line -> line.contains("solid")))
                .hasSize(1);
        assertThat(example.barbell("paths", "--calls").refusal()).contains("--method");
    }

    @Test
    void showsATestBesideTheOneThatIsKept() throws Exception {
        assertThat(example.barbell("redundant", "--test", "from08").text(0))
                .containsSubsequence(
                        "assertEquals(19, Steps.run(8));",
                        "assertEquals(19, Steps.run(4));",
                        "They differ in inputs 8 (kept: 4).")
                .doesNotContain("safe");
        assertThat(example.barbell("redundant", "--test", "from01").refusal()).contains("has no verdict");
        assertThat(example.barbell("redundant").text(0))
                .contains("Removing 6 redundant tests would save", "None is a duplicate");
    }

    @Test
    void fourMoreInputsLeaveNoneUntested(@TempDir Path folder) throws Exception {
        Fixture more = Fixture.example("paths", folder)
                .withoutMaven()
                .write(
                        "src/test/java/paths/MoreTest.java",
                        "package paths; class MoreTest { @org.junit.jupiter.api.Test void more() { for (int n : new int[] {16, 21, 7, 2}) Steps.run(n); } }");

        assertThat(more.json("paths").get("untested").getAsInt()).isZero();
    }

    @Test
    void countsAndListsWholePaths() throws Exception {
        JsonObject closed = json("paths", "--method", "Steps.run");
        JsonObject open = json("paths", "--method", "run", "--depth", "9");

        assertThat(List.of(
                        closed.get("wholePaths").getAsInt(),
                        open.get("wholePaths").getAsInt()))
                .containsExactly(20, 24);
        assertThat(Result.rows(open, "paths", "calls"))
                .hasSize(24)
                .doesNotHaveDuplicates()
                .contains("loop[f1[f1] f4] f5");
        assertThat(Result.rows(json("paths", "--method", "run", "--only", "untested"), "paths", "calls"))
                .contains("f4", "f6")
                .doesNotContain("f5", "loop[f4]");
    }

    @Test
    void printsCallSequences() throws Exception {
        for (String expected : List.of("from01 run f1 f4 f2 f2 f3 f4 f4", "from10 run f2 f2 f3 f4 f6", "from22 run")) {
            String test = expected.substring(0, expected.indexOf(' '));

            assertThat(example.barbell("paths", "--test", test)
                            .text(0)
                            .lines()
                            .skip(1)
                            .map(call -> call.replace("  Steps.", ""))
                            .collect(Collectors.joining(" ", test + " ", "")))
                    .isEqualTo(expected);
        }
    }

    @Test
    void givesTheVerdictsAndTheRepeats() throws Exception {
        JsonObject redundant = json("redundant");

        assertThat(Result.rows(redundant, "tests", "id", "verdict", "keptBy"))
                .map(row -> row.replace("paths.StepsTest#", ""))
                .containsExactly(
                        "from05 redundant from01",
                        "from08 redundant from04",
                        "from11 redundant from04",
                        "from13 redundant from04",
                        "from15 redundant from04",
                        "from22 redundant from04",
                        "from04 contained from01");
        assertThat(redundant.getAsJsonArray("tests").asList())
                .map(JsonElement::getAsJsonObject)
                .filteredOn(row -> row.has("samePathAs"))
                .map(row -> (row.get("id").getAsString() + " "
                                + row.get("samePathAs").getAsString())
                        .replace("paths.StepsTest#", ""))
                .containsExactly("from05 from04", "from15 from13");
    }

    @Test
    void leavesOutTheRedundantTests() throws Exception {
        assertThat(Result.rows(json("run", "--skip-redundant"), "tests", "id"))
                .map(id -> id.replace("paths.StepsTest#", ""))
                .containsExactlyInAnyOrder("from01", "from04", "from10", "from18");
    }

    @Test
    void findsAndRunsTheTestsThatRunALine() throws Exception {
        assertThat(Result.rows(json("tests", "--line", "Steps.java:7"), "tests", "id", "times"))
                .containsExactly("paths.StepsTest#from01 1");
        assertThat(Result.rows(json("tests", "--method", "f2"), "tests", "times"))
                .containsExactly("2", "2", "2", "2", "2");
        assertThat(Result.rows(json("run", "--method", "f5"), "tests", "id")).containsExactly("paths.StepsTest#from18");
    }

    @Test
    void exportsTheGraphAndTheProbeMap() throws Exception {
        String svg =
                example.barbell("paths", "--method", "run", "--format", "svg").text(0);

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
                        .getDocumentElement()
                        .getTextContent())
                .contains("n < 16 is true", "f6", "untested");
        assertThat(example.barbell("paths", "--method", "run", "--format", "dot")
                        .text(0)
                        .lines()
                        .filter(line -> line.contains("solid")))
                .hasSize(3);
        assertThat(Result.rows(json("paths", "--probe-map", "--method", "run"), "probes", "kind", "line"))
                .containsExactly("method 4", "loop 5", "if 6", "if 8", "loop 9", "choice 10", "switch 15");
    }

    @Test
    void refusesNamesThatItCannotPlace() throws Exception {
        assertThat(example.barbell("paths", "--method", "walk").refusal()).contains("no method 'walk'");
        assertThat(example.barbell("tests", "--line", "Steps.java:1").refusal()).contains("in no method");
        assertThat(example.barbell("paths", "--format", "svg").refusal()).contains("--method");
    }
}
