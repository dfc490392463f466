package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs in several JVMs at once. */
class JobsTest {
    /** Each passes only if it has seen the other start, or if no one has asked them to meet. */
    private static final String MEETS = """
        @Test void meets() throws Exception {
            One.one();
            new java.io.File("../" + getClass().getSimpleName() + ".here").createNewFile();
            while (new java.io.File("../meet").exists()
                    && !(new java.io.File("../ATest.here").exists() && new java.io.File("../BTest.here").exists())) {
                Thread.sleep(10);
            }
        }
        """;

    @TempDir
    private Path folder;

    private Fixture recordedMeeting(Fixture project) throws Exception {
        project.with("--timeout", "20s")
                .mainClass("One", "static int one() { return 1; }")
                .testClass("ATest", MEETS)
                .testClass("BTest", MEETS)
                .json("record");
        Files.delete(folder.resolve("ATest.here"));
        Files.delete(folder.resolve("BTest.here"));
        Files.createFile(folder.resolve("meet"));
        return project.edit("One.java", "return 1", "return 2 - 1");
    }

    @Test
    void withSeveralJobsAnUnchangedClassIsSetUpOnceAndTheLongestStartsFirst() throws Exception {
        String tests = """
        @BeforeAll static void setUp() throws Exception {
            java.nio.file.Files.writeString(java.nio.file.Path.of("../order"), "%s",
                    java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
        }
        @Test void a() throws Exception { Thread.sleep(%d); One.one(); }
        @Test void b() throws Exception { One.two(); }
        """;
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "static void one() {} static void two() {}")
                .testClass("ATest", tests.formatted("A", 4000))
                .testClass("BTest", tests.formatted("B", 10))
                .testClass("CTest", tests.formatted("C", 5000));
        project.json("record");
        Files.delete(folder.resolve("order"));

        project.run(0, "--jobs", "2");

        assertThat(folder.resolve("order")).content().isIn("ACB", "CAB");
    }

    @Test
    void twoJobsRunTwoClassesAtOnce() throws Exception {
        Fixture project = recordedMeeting(Fixture.empty(folder).withoutMaven());

        assertThat(Result.rows(project.run(0, "--jobs", "2"), "tests", "outcome"))
                .containsExactly("passed", "passed");
        assertThat(project.recorded().entries("BTest#meets")).containsOnlyKeys("One.one");
        assertThat(project.barbell("run", "--jobs", "0").refusal()).contains("from 1 to");
    }

    @Test
    @Tag("slow")
    void aReplayHasTheBuildsForks() throws Exception {
        String test =
                "@Test void notes() throws Exception { One.one(); java.nio.file.Files.writeString(java.nio.file.Path.of(\"../\" + getClass().getSimpleName()), \"\" + ProcessHandle.current().pid()); }";
        Fixture project = Fixture.named("changes", folder)
                .with("--maven-arg=-DforkCount=2")
                .mainClass("One", "static int one() { return 1; }")
                .testClass("ATest", test)
                .testClass("BTest", test);
        project.json("record");

        assertThat(project.edit("One.java", "return 1", "return 2")
                        .barbell("run", "--affected")
                        .text(0))
                .contains("Barbell replayed", "Ran 2 tests");
        assertThat(Files.readString(folder.resolve("ATest"))).isNotEqualTo(Files.readString(folder.resolve("BTest")));
    }

    @Test
    @Tag("slow")
    void aSuiteThatOnlyMavenCanRunGetsFurtherForks() throws Exception {
        Fixture project = recordedMeeting(Fixture.named("changes", folder).with("--maven-arg=-Dsurefire.timeout=600"));

        assertThat(project.barbell("run", "--jobs", "2").text(0))
                .contains("Maven ran")
                .doesNotContain("Failed");
    }

    @Test
    void aTestThatBreaksALaterOneOfTheBuildIsFoundAcrossJobs() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Shelf", "static int books; static void tidy() { books = 0; }")
                .testClass("ATest", "@Test void tidies() throws Exception { Thread.sleep(3000); Shelf.tidy(); }")
                .testClass(
                        "BTest",
                        "@Test void isEmpty() throws Exception { Thread.sleep(3000); Assertions.assertEquals(0, Shelf.books); }");
        project.json("record");
        project.edit("Shelf.java", "books = 0", "books = 1");

        assertThat(Fixture.failed(project.run(1, "--jobs", "2"))).isEqualTo("isEmpty");
    }
}
