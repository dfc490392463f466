package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Results that probes or a shortcut may have brought about. */
class ConfirmationTest {
    /** An expression for a fixture's test. */
    private static final String HAS_PROBES =
            "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains(\"BarbellProbes\")";

    @TempDir
    private Path folder;

    @Test
    void anOverflowOfTheUsualStackIsNotHiddenAndOneFromProbesIsNotReported() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--jvm-arg=-XX:CompileCommand=exclude,app.Chain::*")
                .mainClass("Chain", "static Integer length(int n) { return n == 0 ? 0 : 1 + length(n - 1); }")
                .testClass("ChainTest", """
                        @Test void tooDeep() { Chain.length(25_000); }
                        @Test void deepOnlyWithProbes() throws Exception {
                            boolean probed = %s;
                            Chain.length(probed ? 25_000 : 10);
                        }
                        @Test void catches() throws Exception {
                            try { deepOnlyWithProbes(); } catch (Error e) { throw new RuntimeException("a stack overflow"); }
                        }""".formatted(HAS_PROBES));

        JsonObject run = project.run(1);

        assertThat(rows(run, "tests", "id", "outcome"))
                .containsExactlyInAnyOrder(
                        "app.ChainTest#tooDeep failed",
                        "app.ChainTest#deepOnlyWithProbes passed",
                        "app.ChainTest#catches passed");
        assertThat(run.get("notes").toString())
                .contains("deepOnlyWithProbes failed with probes, but passes without them");
    }

    @Test
    void aTestThatMeasuresOrWaitsIsCheckedWithoutProbesWhateverItsMessage() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", "static boolean isQuick() { return !" + HAS_PROBES + "; }")
                .testClass("WorkTest", """
                        static long timeOf(Runnable work) {
                            long start = System.nanoTime(); work.run(); return System.nanoTime() - start;
                        }
                        @Test void measures() { assert timeOf(() -> {}) >= 0 && Work.isQuick(); }
                        @Test void waits() {
                            Runnable pause = () -> { try { Thread.sleep(1); } catch (InterruptedException e) {} };
                            pause.run();
                            assert Work.isQuick();
                        }
                        @Test void tooSlowEitherWay() { assert timeOf(Work::isQuick) < 0; }""");

        assertThat(rows(project.run(1), "tests", "id", "outcome"))
                .containsExactlyInAnyOrder(
                        "app.WorkTest#measures passed",
                        "app.WorkTest#waits passed",
                        "app.WorkTest#tooSlowEitherWay failed");

        project.edit("Work.java", "return !", "return true && !");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("tooSlowEitherWay");
    }

    @Test
    void aDeadlineThatOnlyTheMainCodeKeepsIsCheckedWithoutProbes() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Work", """
                        static class Search implements java.util.function.BooleanSupplier {
                            final long deadline = System.nanoTime() + 60_000_000_000L;
                            public boolean getAsBoolean() { return System.nanoTime() < deadline && isQuick(); }
                        }
                        static java.util.function.BooleanSupplier search() { return new Search(); }
                        static boolean isQuick() { return !%s; }""".formatted(HAS_PROBES))
                .testClass("WorkTest", "@Test void findsInTime() { assert Work.search().getAsBoolean(); }");

        assertThat(project.barbell("run").text(0)).contains("findsInTime failed with probes, but passes without them");
    }

    @Test
    void aTestThatAnEarlierOneBreaksDoesNotPassByRunningAlone() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Door",
                        "static boolean open; static void open() { open = true; } static void check() { assert !open; }")
                .testClass("ATest", "@Test void opens() { Door.open(); }")
                .testClass("BTest", "@Test void needsItShut() { Door.check(); }");
        project.json("record");

        assertThat(project.barbell("run", "--affected").text(1))
                .contains("app.BTest#needsItShut passed in this order, but fails in the original one");
    }

    @ParameterizedTest
    @CsvSource({"ATest.java, open = false, open = true, --fail-fast", "BTest.java, assert !, assert , --strategy=auto"})
    void aFullRunShowsWhatOneTestDoesToALaterOneAfterAnEditToEither(String file, String from, String to, String option)
            throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Door", "static boolean open = " + file.startsWith("B") + "; static void touch() {}")
                .testClass("ATest", "@Test void leaves() { Door.open = false; }")
                .testClass("BTest", "@Test void needs() { assert !Door.open; }");
        project.json("record");
        project.edit(file, from, to + " ");

        assertThat(rows(project.run(1, option), "tests", "id", "outcome"))
                .containsExactlyInAnyOrder("app.ATest#leaves passed", "app.BTest#needs failed");
    }

    @Test
    @Tag("slow")
    void aReplayThatDiffersFromTheBuildIsNotUsedAgain() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .testClass(
                        "ForkTest",
                        "@Test void needsSurefire() { Assertions.assertTrue(java.util.Arrays.toString(new Error().getStackTrace()).contains(\"surefire\")); }");
        project.json("record");

        assertThat(project.run(0).get("notes").toString())
                .contains("needsSurefire failed in this order, but passes in the original one");
        assertThat(project.run(0).get("notes").toString())
                .contains(
                        "Maven ran the tests of changes, as ForkTest#needsSurefire has ended otherwise in a replay than in the build");
    }

    @Test
    void aTestThatEndsTheBuildsJvmIsNamedAndTheRestRun() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .with("--maven-arg=-Dsurefire.runOrder=alphabetical")
                .testClass("ExitTest", "@Test void exits() { System.exit(7); }");

        assertThat(rows(project.run(1), "tests", "id", "outcome"))
                .contains("app.ExitTest#exits failed", "app.GateTest#opens passed")
                .filteredOn(row -> row.endsWith("failed"))
                .hasSize(1);
    }

    @Test
    @Tag("slow")
    void aLackOfMemoryThatEndsTheBuildsJvmOnlyWithProbesFailsNoTest() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .testClass(
                        "MemoryTest", "@Test void tight() { if (" + HAS_PROBES + ") throw new OutOfMemoryError(); }");

        assertThat(project.run(0).get("notes").toString())
                .contains("tight failed with probes, but passes without them");
    }

    @Test
    void theNamesOfMissingClassesDoNotFillTheHeap() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--jvm-arg=-Xmx48m")
                .mainClass("Finder", "static void find(String name) throws Exception { Class.forName(name); }")
                .testClass("FinderTest", """
                        @Test void fuzzes() {
                            for (int i = 0; i < 2000; i++) {
                                String name = "a".repeat(10_000) + i;
                                Assertions.assertThrows(ClassNotFoundException.class, () -> Finder.find(name));
                            }
                        }""");

        assertThat(project.run(0).get("notes").toString()).doesNotContain("with probes");
    }

    @Test
    void aJvmThatFailsAsItShutsDownFailsTheRun() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "static int one() { return 1; }")
                .testClass(
                        "ATest",
                        "@Test void leaks() { Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(7))); }");

        assertThat(project.barbell("run").text(1))
                .contains("main (outside any test): The test JVM ended with exit code 7 after the last test");
    }

    @Test
    void testNgRunsWithoutABuildToo() throws Exception {
        Fixture project = Fixture.empty(folder)
                .with(
                        "--source=src/main/java",
                        "--test-source=src/test/java",
                        "--class-path",
                        Fixture.jars("testng|jcommander|slf4j-"))
                .mainClass("One", "static int one() { return 1; }")
                .write("src/test/java/app/NgTest.java", """
                        package app;
                        public class NgTest {
                            @org.testng.annotations.Test public void passes() { One.one(); }
                            @org.testng.annotations.Test public void fails() { throw new AssertionError(); }
                        }""");
        project.json("record");

        assertThat(rows(project.run(1), "tests", "id", "outcome"))
                .containsExactlyInAnyOrder("app.NgTest#passes passed", "app.NgTest#fails failed");
    }
}
