package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.model.recording.ExecutionCounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictsTest {
    private static final String WORK = """
            static int twice(int n) { return 2 * n; }
            static int first(int[] values) { return values[0]; }
            static void aside() throws Exception { Thread t = new Thread(() -> twice(1)); t.start(); t.join(); }
            static String pick(String s) { return s.equals("<\\"&") ? "" + twice(1) : s; }
            """;

    @TempDir
    private Path folder;

    private Fixture project(String tests) throws Exception {
        return Fixture.empty(folder).withoutMaven().mainClass("Work", WORK).testClass("WorkTest", tests);
    }

    private static List<String> verdicts(JsonObject json) {
        return Result.rows(json, "tests", "id", "verdict", "keptBy", "sameCode").stream()
                .map(row -> row.replace("app.WorkTest#", ""))
                .toList();
    }

    @Test
    void tellsACopyFromATestWithOtherInputs() throws Exception {
        Fixture project = project("""
                @Test void a() { int x = Work.twice(1); Assertions.assertAll(() -> Assertions.assertEquals(2, x)); }
                @Test @DisplayName("b") void b() { int y = Work.twice(1); Assertions.assertAll(() -> Assertions.assertEquals(2, y)); }
                @Test void c() { int x = Work.twice(1); Assertions.assertAll(() -> Assertions.assertNotEquals(3, x)); }
                """);

        assertThat(verdicts(project.json("redundant"))).containsExactly("b redundant a true", "c redundant a false");
        project.write("barbell.conf", "keep = app.WorkTest#b\n");
        assertThat(Result.rows(
                        project.barbell("run", "--skip-redundant", "--format", "json")
                                .json(0),
                        "tests",
                        "id"))
                .containsExactlyInAnyOrder("app.WorkTest#a", "app.WorkTest#b");
        project.mainClass("Work", WORK + "int edited;");
        assertThat(project.barbell("run", "--skip-redundant").text(0)).contains("Ran 3 tests", "No test was left out");
    }

    @Test
    void onlyADuplicateThatCanBeDeletedIsSafeToRemove() throws Exception {
        JsonObject json = project("""
     @Test void a() { Work.twice(1); Work.pick(""); }
     @Test void b() { Assertions.assertEquals(2, Work.twice(1), "why"); }
     @Test void c() { Assertions.assertEquals(2, Work.twice(1), "why"); }
     @Test void d() { Assertions.assertNotEquals(-5, Work.twice(3), "other"); }
     abstract static class Base { @Test void e() { Work.first(new int[1]); }
       @Test void f() { Work.first(new int[1]); } @Test void g() { Work.twice(9); } }
     @Nested class Same extends Base { @Test @Override void g() { Work.first(new int[1]); } }
     @Nested class Other extends Base { @Test @Override void e() { Work.pick("e"); } }
     """).json("redundant");

        assertThat(Result.rows(json, "tests", "id", "safeToRemove"))
                .filteredOn(row -> row.endsWith("true"))
                .as("f is Other's only test of first, and g would bring back Base's")
                .containsExactly("app.WorkTest#c true");
        assertThat(Result.rows(json, "tests", "id", "differences"))
                .contains(
                        "app.WorkTest#c nothing but names",
                        "app.WorkTest#d inputs 3 (kept: 1, \"\"); expected values -5; assertions assertNotEquals");
    }

    @Test
    void keepingAnInheritedTestInOneClassKeepsItInAll() throws Exception {
        Fixture project = project("""
                abstract static class Base { @Test void a() { Work.twice(1); } @Test void b() { Work.twice(1); } }
                @Nested class One extends Base {}
                @Nested class Two extends Base { @BeforeEach void load() { Work.first(new int[1]); Work.pick(""); } }
                """);
        assertThat(Result.rows(project.json("redundant"), "tests", "id", "safeToRemove"))
                .contains("app.WorkTest$Two#b true");

        project.write("barbell.conf", "keep = app.WorkTest$One#b\n");

        assertThat(Result.rows(project.json("redundant"), "tests", "id", "safeToRemove"))
                .contains("app.WorkTest$Two#b false");
    }

    @Test
    void aTestThatMayUseItsNameIsNoDuplicate() throws Exception {
        JsonObject json = project("""
      String name;
      @BeforeEach void load(TestInfo test) { name = test.getDisplayName(); }
      @Test void a() { Work.pick(name); }
      @Test void b() { Work.pick(name); }
      @Test void c() { Assertions.assertTrue(Work.pick("a long text that both have, and then one").length() > 0); }
      """).json("redundant");

        assertThat(Result.rows(json, "tests", "id", "verdict", "safeToRemove"))
                .containsExactly("app.WorkTest#b redundant false", "app.WorkTest#c redundant false");
        assertThat(Result.rows(json, "tests", "differences").get(1))
                .endsWith("; expected values 0; assertions assertTrue");
    }

    @Test
    void aRedundantTestIsAboutTheSameThingAsTheKeptOne() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .write("data.txt", "1")
                .mainClass(
                        "Work",
                        "int size; int size() { return size; } static int inner(int n) { return n > 0 ? n : 0; } static int outer(int n) { return inner(n); }")
                .testClass("WorkTest", """
     @Test void a() { Work.outer(1); new Work().size(); }
     @Test void bIsRedundant() { Work.outer(2); }
     @Test void cCallsOtherCode() { Work.inner(1); }
     @Test void dReadsAFile() throws Exception { Work.outer(java.nio.file.Files.readString(java.nio.file.Path.of("data.txt")).length()); }
     @Test void eSerializes() throws Exception {
       new java.io.ObjectOutputStream(new java.io.ByteArrayOutputStream()).writeInt(Work.outer(1)); }
     @Test void fRunsOnlyAnAccessor() { Assertions.assertEquals(0, new Work().size()); }
     """);

        List<String> verdicts = Result.rows(project.json("redundant"), "tests", "id", "verdict", "reason");

        assertThat(verdicts)
                .map(row -> row.replaceAll("app.WorkTest#| (adds|makes) .*?(?=, but|$)|\\. They differ.*", ""))
                .containsExactlyInAnyOrder(
                        "bIsRedundant redundant",
                        "cCallsOtherCode contained, but calls Work.inner directly, which that does not",
                        "dReadsAFile contained, but uses file data.txt, which that does not",
                        "eSerializes same-path, but uses serialization, which that does not");
    }

    @Test
    void judgesNoTestThatFailedOrUsedThreadsAndCountsExceptions() throws Exception {
        Fixture project = project("""
                @Test void aFails() { Work.twice(1); Assertions.fail(); }
                @Test void bUsesThreads() throws Exception { Work.twice(1); Work.aside(); }
                @Test void cIsKept() { Work.twice(1); }
                @Test void dRunsNothing() {}
                @Test void eThrows() { Assertions.assertThrows(RuntimeException.class, () -> Work.first(null)); }
                @Test void fReturns() { Work.first(new int[1]); }
                """);

        assertThat(verdicts(project.json("redundant"))).containsExactly("fReturns same-path eThrows false");
    }

    @Test
    void aParameterizedTestHasAVerdictOnlyIfEachInvocationHas() throws Exception {
        String source =
                "@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})";
        JsonObject json = project(
                        source + " void a(int n) { Work.twice(n); } " + source + " void b(int n) { Work.twice(n); }")
                .json("redundant");

        assertThat(verdicts(json)).containsExactly("b redundant a false");
        assertThat(Result.rows(json, "invocations", "id"))
                .containsExactlyInAnyOrder("app.WorkTest#a[2]", "app.WorkTest#b[1]", "app.WorkTest#b[2]");
    }

    @Test
    void codeStaysTextInDotAndSettingsNarrowTheTests() throws Exception {
        Fixture project = project("@Test void a() { Work.pick(\"\"); } @Test void b() {}")
                .write("barbell.conf", "exclude = WorkTest#b\n");

        assertThat(project.barbell("paths", "--method", "pick", "--format", "dot")
                        .text(0))
                .contains("s.equals(\\\"<\\\\\\\"&\\\") is true");
        assertThat(Result.rows(project.json("status"), "tests", "id")).containsExactly("app.WorkTest#a");
    }

    @Test
    void extremeCodeStaysWithinASmallHeap() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--jvm-arg=-Xmx48m")
                .mainClass(
                        "Wild",
                        "static int one(int n) { return n; } static int deep(int n) { return n < 0 ? one(n) : deep(n + 1); } static void ifs(long n) {"
                                + IntStream.range(0, 60)
                                        .mapToObj(bit -> "if ((n >> " + bit + " & 1) == 1) one(0);")
                                        .collect(Collectors.joining("\n"))
                                + "}")
                .testClass("WildTest", """
                        @Test void ifs() { for (long n = 0; n < 200_000; n++) Wild.ifs(n * 0x9E3779B97F4A7C15L); }
                        @Test void endless() { Assertions.assertThrows(StackOverflowError.class, () -> Wild.deep(0)); }
                        @Test void billion() { for (int n = 0; n < 1_000_000_000; n++) Wild.one(n); }
                        """);

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(3, 0, 0));
        assertThat(Files.size(project.path(".barbell/recording.gz"))).isLessThan(50_000);
        assertThat(Result.rows(project.json("paths"), "methods", "name", "overLimit", "untested", "cutShortIn"))
                .containsExactlyInAnyOrder(
                        "app.Wild#one(int) false 0 0", "app.Wild#deep(int) false 2 1", "app.Wild#ifs(long) true 0 0");
        assertThat(Result.rows(
                        project.barbell("tests", "--method", "one", "--top", "1", "--format", "json")
                                .json(0),
                        "tests",
                        "times"))
                .containsExactly("1000000000");
    }

    @Test
    void aTryThatEndsAndOneThatIsCaughtEachAddCoverage() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Work",
                        "static void parse(String s) { try { Integer.parseInt(s); } catch (RuntimeException e) {} }")
                .testClass("WorkTest", "@Test void a() { Work.parse(\"1\"); } @Test void b() { Work.parse(\"one\"); }");

        assertThat(verdicts(project.json("redundant"))).containsExactly("b same-path a false");
    }
}
