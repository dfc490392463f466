package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The expected lines are counted by hand from the sources here. */
class CoverageTest {
    /** Its first line is line 2 of the file. */
    private static final String FEES = """
            static int fee(int days, boolean child) {
                if (days > 10 && !child) {
                    return Math.min(days,
                            20);
                }
                if (days < 0) {
                    throw new IllegalArgumentException();
                }
                return 1;
            }
            static int kind(int n) {
                switch (n) {
                    case 1: return 10;
                    default: return 0;
                }
            }
            static void unused() {}
            """;

    private static final String TESTS = """
            @Test void late() { Assertions.assertEquals(11, Fees.fee(11, false)); }
            @Test void early() { Assertions.assertEquals(1, Fees.fee(3, false)); }
            @Test void kind() { Assertions.assertEquals(10, Fees.kind(1)); }
            """;

    @TempDir
    private Path folder;

    private Fixture recorded() throws Exception {
        Fixture project =
                Fixture.empty(folder).withoutMaven().mainClass("Fees", FEES).testClass("FeesTest", TESTS);
        project.json("record");
        return project;
    }

    private static String totals(JsonObject json) {
        return Stream.of("lines", "coveredLines", "unknownLines", "branches", "coveredBranches")
                .map(json::get)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    private static List<String> files(JsonObject json) {
        return json.getAsJsonArray("files").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(file -> Path.of(file.get("file").getAsString()).getFileName() + " " + file.get("uncovered") + " "
                        + file.get("partlyCovered") + " " + file.get("unknown"))
                .sorted()
                .toList();
    }

    private static String lcov(Fixture project) throws Exception {
        project.barbell("coverage", "--lcov", "../lcov.info").text(0);
        return Files.readString(project.path("../lcov.info"));
    }

    @Test
    void countsLinesAndBranchesAndHoldsThemToAMinimum() throws Exception {
        Fixture project = recorded();

        JsonObject json = project.json("coverage");
        assertThat(totals(json)).isEqualTo("9 6 0 8 5");
        assertThat(files(json)).containsExactly("Fees.java [8,15,18] [3,7,13] []");
        assertThat(lcov(project)).contains("DA:3,2\n", "DA:8,0\n", "BRDA:7,0,0,0\n", "BRDA:7,0,1,1\n", "LF:9\nLH:6\n");
        assertThat(project.barbell("coverage", "--fail-under", "66,6 %").text(0))
                .contains("6 of 9 lines (66.6%)");
        assertThat(project.barbell("coverage", "--fail-under", "66.7").text(1)).contains("Failed: 66.6% of the lines");
        assertThat(project.barbell("coverage", "--fail-under", "0.8").refusal()).contains("a share or a percentage");
    }

    @Test
    void aFieldIsNoLineUnlessItHasALambda() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Fees", """
                /** The usual ones. */
                static final Fees USUAL = new Fees();
                final Runnable reset = () -> flat();
                static int flat() { return 1; }
                """)
                .testClass("FeesTest", "@Test void flat() { Fees.flat(); }");
        project.json("record");

        assertThat(lcov(project)).contains("DA:4,0\nDA:5,1\n", "LF:2\n");
    }

    @Test
    void anEditMakesCodeUnknownUntilTheAffectedTestsGiveWhatAFreshRecordingWould() throws Exception {
        Fixture project = recorded()
                .edit(
                        "Fees.java",
                        "static int fee(",
                        "static int added(int n) {\nreturn n > 0 ? 1 : 0;\n}\nstatic int fee(")
                .edit("Fees.java", "    return 1;", "    days++;\nreturn 1;")
                .mainClass("Fresh", "static int one() {\nreturn 1; }");

        assertThat(files(project.json("coverage")))
                .containsExactly("Fees.java [19,22] [17] [3,6,10,11,13,14]", "Fresh.java [] [] [3]");
        assertThat(project.barbell("coverage", "--fail-under", "0").text(1))
                .contains("7 lines is unknown", "run --affected");
        assertThat(project.barbell("coverage", "--lcov", "../stale.info").refusal())
                .contains("run --affected");

        assertThat(Fixture.ran(project.run(0, "--affected"))).doesNotContain("kind");
        assertThat(files(project.json("coverage")))
                .containsExactly("Fees.java [3,11,19,22] [6,10,17] []", "Fresh.java [3] [] []");
        String kept = lcov(project);
        FileUtils.deleteDirectory(project.path(".barbell").toFile());
        project.json("record");
        assertThat(kept).isEqualTo(lcov(project));
    }

    @Test
    void codeThatAffectsNoTestIsUncoveredAfterARunAndADeletedTestTakesItsLinesAlong() throws Exception {
        Fixture project = recorded().edit("Fees.java", "default: return 0;", "default: n++;\nreturn n;");
        project.run(0, "--affected");
        assertThat(files(project.json("coverage"))).containsExactly("Fees.java [8,15,16,19] [3,7,13] []");

        project.edit("FeesTest.java", "@Test void kind", "void kind").run(0, "--affected");
        assertThat(files(project.json("coverage"))).containsExactly("Fees.java [8,13,14,15,16,19] [3,7] []");
    }

    @Test
    void aNewTestThatHasNotRunKeepsCoverageFromBeingTakenAsWhole() throws Exception {
        Fixture project = recorded().testClass("MoreTest", "@Test void unused() { Fees.unused(); }");
        project.run(0, "--test", "app.FeesTest#kind");

        assertThat(project.barbell("coverage").text(0)).contains("may have left out new tests");
        assertThat(project.barbell("coverage", "--lcov", "../stale.info").refusal())
                .contains("run --affected");

        project.run(0, "--affected");
        assertThat(lcov(project)).contains("DA:18,1\n");
    }

    @Test
    void anEditedCatchIsUnknownAndAMethodThatStartsWithALoopIsCalledOnce() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Loops",
                        "static void spin(int n) {\nwhile (n > 0) { n--; }\ntry { n++; }\ncatch (IllegalStateException e) {}\n}")
                .testClass("LoopsTest", "@Test void spin() { Loops.spin(50); }");
        project.json("record");
        assertThat(lcov(project)).contains("FNDA:1,app.Loops#spin");

        project.edit("Loops.java", "IllegalState", "Runtime");

        assertThat(files(project.json("coverage"))).containsExactly("Loops.java [] [] [3,4,5]");
    }

    @Test
    void aShallowCloneWithoutTheStartOfTheBranchIsRefused() throws Exception {
        Fixture project = recorded();
        project.git("init").commit();
        project.git("tag", "first")
                .git("checkout", "--orphan", "apart")
                .edit("Fees.java", "return 1;", "return 2;")
                .commit();

        assertThat(project.barbell("coverage", "--since", "first").refusal()).contains("Fetch more history");
    }

    @Test
    void sinceARevisionOnlyChangedCodeCountsAndAFailedTestCoversWhatItRan() throws Exception {
        Fixture project =
                Fixture.empty(folder).withoutMaven().mainClass("Fees", FEES).testClass("FeesTest", TESTS);
        assertThat(project.barbell("coverage").refusal()).contains("no recording", "barbell record");
        project.json("record");
        assertThat(project.barbell("coverage", "--since", "main").refusal()).contains("not in a Git repository");
        project.git("init").commit();
        assertThat(project.barbell("coverage", "--since", "nowhere").refusal()).contains("no revision 'nowhere'");
        project.edit("Fees.java", "return 1;", "return   1; // The least.").run(0, "--affected");
        assertThat(project.barbell("coverage", "--since", "HEAD", "--fail-under", "100")
                        .text(0))
                .contains("No line of main code has changed since HEAD.");

        project.edit("Fees.java", "20);", "5);")
                .edit("Fees.java", "Exception()", "Exception(\"days\")")
                .run(1, "--affected");
        JsonObject json = project.json("coverage", "--since", "HEAD", "--markdown", "../summary.md");

        assertThat(totals(json)).isEqualTo("2 1 0 0 0");
        assertThat(files(json)).containsExactly("Fees.java [8] [] []");
        assertThat(folder.resolve("summary.md"))
                .content()
                .contains(
                        "### 1 failure",
                        "`app.FeesTest#late`",
                        "| `src/main/java/app/Fees.java` | 8 |",
                        "Left out 2 test methods that no change affects",
                        "saved");
    }

    @Test
    void countsFollowTheirStatementsPastLookAlikesAndNewLayout() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Steps",
                        "static int of(int x) { int a = 1; int b = 2;\nif (x < 0) {\nx--;\n} else {\nx++;\n}\nreturn x; }\nstatic int one() { return 1; }")
                .testClass("StepsTest", "@Test void of() { Steps.of(1); } @Test void one() { Steps.one(); }");
        project.json("record");
        project.edit("Steps.java", "x--;", "if (x < -5) {\nx = 0;\n} else {\nx++;\n}")
                .edit("Steps.java", "1; int b", "1;\nint b")
                .edit("Steps.java", "return 1", "return 2");

        assertThat(Fixture.ran(project.run(0, "--affected"))).isEqualTo("one");
        assertThat(files(project.json("coverage"))).containsExactly("Steps.java [5,6,8] [4] []");
        assertThat(Result.rows(project.json("tests", "--line", "Steps.java:13"), "tests", "id"))
                .containsExactly("app.StepsTest#of");
    }

    @Test
    @Tag("slow")
    void aTestThatTheBuildNoLongerRunsCoversNothingAndABrokenRunIsNotGreen() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .mainClass("Fees", FEES)
                .testClass("FeesTest", TESTS.replace("@Test void kind", "@Tag(\"rare\") @Test void kind"));
        project.json("record");
        String without = "<properties><excludedGroups>rare</excludedGroups></properties></project>";

        project.edit("pom.xml", "</project>", without).run(0, "--affected");
        project.run(0, "--affected");
        assertThat(files(project.json("coverage"))).contains("Fees.java [8,13,14,15,18] [3,7] []");
        project.edit("pom.xml", without, "</project>").run(0, "--affected");
        assertThat(files(project.json("coverage"))).contains("Fees.java [8,15,18] [3,7,13] []");

        project.barbell("run", "--maven-arg=-Dmaven.compiler.release=99").refusal();
        project.json("coverage", "--markdown", "../summary.md");
        assertThat(folder.resolve("summary.md")).content().contains("**No finished run");
    }

    @Test
    @Tag("slow")
    void aMergeLearnsFromTheShardsWhichTestsTheBuildSelects() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .mainClass("Fees", FEES)
                .testClass("FeesTest", TESTS.replace("@Test void kind", "@Tag(\"rare\") @Test void kind"));
        project.json("record");
        String without = "<properties><excludedGroups>rare</excludedGroups></properties></project>";
        Path unselected = project.path(".barbell/unselected-tests.json");

        // The job that merges has only the shards' files, and what its cache holds.
        project.edit("pom.xml", "</project>", without).run(0, "--shard", "1/1");
        Files.deleteIfExists(unselected);
        project.json("merge");
        assertThat(files(project.json("coverage"))).contains("Fees.java [8,13,14,15,18] [3,7] []");

        String cached = Files.readString(unselected);
        project.edit("pom.xml", without, "</project>")
                .edit("Fees.java", "return 10", "return 9")
                .run(1, "--shard", "1/1");
        Files.writeString(unselected, cached);
        assertThat(project.json("merge").get("failed").toString()).contains("FeesTest#kind");
    }

    @Test
    void aCopyOfAFileOutsideTheSourcesIsNewCode() throws Exception {
        String copied = "package app; class Retry { int once() {\nreturn 1; } }";
        Fixture project =
                recorded().write("other/Retry.java", copied).git("init").commit();

        project.write("other/Retry.java", copied + " // Edited.")
                .write("src/main/java/app/Retry.java", copied)
                .run(0, "--affected");

        assertThat(files(project.json("coverage", "--since", "HEAD"))).containsExactly("Retry.java [2] [] []");
    }

    @Test
    void theSummaryKeepsAFailureOutsideTheTestsAfterARunOfAnother() throws Exception {
        Fixture project = recorded()
                .testClass(
                        "LeakTest",
                        "@Test void leaks() { Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(7))); }");
        project.run(1);
        project.json("coverage", "--markdown", "../summary.md");
        assertThat(folder.resolve("summary.md")).content().contains("### 1 failure");

        project.barbell("run", "--test", "late");

        project.json("coverage", "--markdown", "../summary.md");
        assertThat(folder.resolve("summary.md")).content().contains("### 1 failure", "outside any test");
    }

    private Fixture withMarkup() throws Exception {
        Fixture project = Fixture.empty(folder)
                .with(
                        "--source",
                        "a<i>&|`@b",
                        "--source",
                        "src/main/java",
                        "--test-source",
                        "src/test/java",
                        "--class-path",
                        Fixture.junitJars())
                .write(
                        "a<i>&|`@b/app/Odd.java",
                        "package app; class Odd {\nboolean is(int a, String b) {\nreturn a < 1 && b == \"</ol><script>\"; } }")
                .mainClass("Fees", FEES)
                .testClass("FeesTest", TESTS + "@Test void odd() { Assertions.fail(\"<b>`` @all [a](b)\"); }");
        project.json("record");
        project.barbell(
                        "coverage",
                        "--jacoco",
                        "../jacoco.xml",
                        "--lcov",
                        "../lcov.info",
                        "--markdown",
                        "../summary.md")
                .text(0);
        return project;
    }

    @Test
    void theXmlIsValidAndNamesStayTextInEachFormat() throws Exception {
        withMarkup().json("report", "-o", "../report.html");

        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setValidating(true);
        DocumentBuilder parser = factory.newDocumentBuilder();
        parser.setEntityResolver(
                (id, file) -> new InputSource(getClass().getResourceAsStream("/org/jacoco/report/xml/report.dtd")));
        parser.setErrorHandler(new DefaultHandler() {
            @Override
            public void error(SAXParseException invalid) throws SAXParseException {
                throw invalid;
            }
        });
        Document xml = parser.parse(folder.resolve("jacoco.xml").toFile());
        assertThat(XPathFactory.newInstance()
                        .newXPath()
                        .evaluate(
                                "concat(/report/group[1]/@name, ' ', /report/counter[@type='LINE']/@missed, ' ', /report/counter[@type='BRANCH']/@covered)",
                                xml))
                .isEqualTo("a<i>&|`@b 4 5");
        assertThat(folder.resolve("summary.md"))
                .content()
                .contains("| `` a<i>&\\|`@b/app/Odd.java `` | 3 |", "<b>`` @all [a](b) ```");
        assertThat(folder.resolve("report.html"))
                .content()
                .contains(
                        "Most worth doing",
                        "Fix FeesTest#odd",
                        "&lt;/ol&gt;&lt;script&gt;",
                        "<li class='missed' data-sign='✗' title='Not covered.'>        throw new")
                .doesNotContain("<script>", "<i>", "<b>");
    }

    @Test
    @Tag("slow")
    void genhtmlReadsTheLcov() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(each -> Files.isExecutable(Path.of(each, "genhtml"))),
                "genhtml is not installed");
        Fixture project = recorded();
        lcov(project);

        Result pages = new Execution(
                        List.of("genhtml", "--branch-coverage", "-o", "../pages", "../lcov.info"), project.path(""))
                .result();

        assertThat(pages.text(0)).contains("(6 of 9 lines)", "(5 of 8 branches)", "(2 of 3 functions)");
    }
}
