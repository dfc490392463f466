package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Fixture.failed;
import static dev.barbell.cli.tests.Fixture.ran;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One test method that several suites run, each on an object of its own. */
class SeveralSuitesTest {
    private static final String VINTAGE_ENGINE = """
            <dependency><groupId>org.junit.vintage</groupId><artifactId>junit-vintage-engine</artifactId>
            <version>5.11.3</version><scope>test</scope></dependency></dependencies>""";

    private static final String SUITE_ENGINE = """
            <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-suite</artifactId>
            <version>1.11.3</version><scope>test</scope></dependency></dependencies>""";

    @TempDir
    private Path folder;

    private Fixture recorded(boolean onThePlatform) throws IOException, InterruptedException {
        // So the flag's test fails for no change that Barbell knows of, and is checked in the build.
        Fixture project = Fixture.named("several-suites", folder)
                .write("flag.txt", "")
                .write("barbell.conf", "always-run = BFlagTest\nignore-changes = flag.txt\n");
        if (onThePlatform) {
            project.edit("pom.xml", "</dependencies>", VINTAGE_ENGINE);
        }
        project.json("record");
        return project;
    }

    @Test
    void aNewSuiteRunsTheTestsThatAreRecordedInOthers() throws Exception {
        Fixture project = recorded(false).write("src/test/java/app/DTapeTest.java", """
                package app;
                public class DTapeTest {
                    public static junit.framework.Test suite() throws Exception { return Contracts.of("tape"); }
                }""");

        assertThat(failed(project.run(1, "--affected"))).isEqualTo("testRoom");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Tag("slow")
    void aTearDownAfterTheLastTestIsNotLost(boolean onTestNg) throws Exception {
        Fixture project = Fixture.named("several-suites", folder);
        FileUtils.deleteDirectory(project.path("src").toFile());
        project.write(
                "src/main/java/app/Door.java", "package app; public class Door { public static void shut() { } }");
        if (onTestNg) {
            project.edit("pom.xml", "<groupId>junit<", "<groupId>org.testng<")
                    .edit("pom.xml", "<artifactId>junit<", "<artifactId>testng<")
                    .edit("pom.xml", "4.13.2", "7.10.2")
                    .write("src/test/java/app/RoomTest.java", """
        package app;
        public class RoomTest {
            @org.testng.annotations.Test public void room() {}
            @org.testng.annotations.AfterSuite public void leave() { Door.shut(); }
        }""");
        } else {
            project.edit("pom.xml", "4.13.2", "3.8.2").write("src/test/java/app/RoomTest.java", """
        package app;
        import junit.framework.*;
        public class RoomTest extends TestCase {
            public void testRoom() {}
            public static Test suite() {
                return new junit.extensions.TestSetup(new TestSuite(RoomTest.class)) {
                    protected void tearDown() { Door.shut(); }
                };
            }
        }""");
        }
        project.json("record");
        assertThat(ran(project.run(0, "--affected"))).isEmpty();

        assertThat(failed(project.edit("Door.java", "{ }", "{ throw new IllegalStateException(); }")
                        .run(1, "--affected")))
                .isNotEmpty();
    }

    @Test
    @Tag("slow")
    void suitesAreToldApartUnderJUnit3sOwnRunner() throws Exception {
        Fixture project = Fixture.named("several-suites", folder)
                .edit("pom.xml", "4.13.2", "3.8.2")
                .write("src/test/java/app/BFlagTest.java", """
                package app;
                public class BFlagTest extends junit.framework.TestCase { public void testFlag() {} }""");
        project.json("record");
        assertThat(ran(project.run(0, "--affected"))).isEmpty();
        project.write("src/test/java/app/DTapeTest.java", """
                package app;
                public class DTapeTest {
                    public static junit.framework.Test suite() throws Exception { return Contracts.of("tape"); }
                }""");

        assertThat(failed(project.run(1, "--affected"))).isEqualTo("testRoom");
    }

    @Test
    @Tag("slow")
    void aTestThatASuiteTakesInIsThenKnownInAllOfThem() throws Exception {
        Fixture project = Fixture.named("several-suites", folder)
                .edit("AMemoryTest.java", "Contracts.of(\"memory\")", "new junit.framework.TestSuite(Own.class)")
                .edit(
                        "AMemoryTest.java",
                        "{\n",
                        "{ public static class Own extends junit.framework.TestCase { public void testOwn() {} }\n");
        project.json("record");
        project.edit(
                "AMemoryTest.java",
                "return new junit.framework.TestSuite(Own.class)",
                "var all = new junit.framework.TestSuite(Own.class); all.addTest(Contracts.of(\"memory\")); return all");

        assertThat(ran(project.run(0, "--affected"))).isEqualTo("testOwn testRoom");
        assertThat(ran(project.run(0, "--affected"))).isEmpty();
        assertThat(failed(project.edit("Store.java", "room = 2", "room = 0").run(1, "--affected")))
                .isEqualTo("testRoom");
    }

    @Test
    @Tag("slow")
    void aSuiteThatWasEmptyIsForgottenOnceItHasTestsAgain() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .edit("pom.xml", "</dependencies>", SUITE_ENGINE)
                .testClass("RoomTest", "@Tag(\"in\") @Test void room() {}")
                .write("src/test/java/app/TaggedTest.java", """
                        package app;
                        import org.junit.platform.suite.api.*;
                        @Suite @SelectClasses(RoomTest.class) @IncludeTags("in") class TaggedTest {}""");
        project.json("record");
        project.edit("RoomTest.java", "\"in\"", "\"out\"").run(1, "--affected");
        project.edit("RoomTest.java", "\"out\"", "\"in\"").run(0, "--affected");

        assertThat(project.run(0, "--affected").get("notes").toString())
                .contains("No test ran")
                .doesNotContain("Maven ran", "no longer select");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void aCheckInTheBuildThatEndsAfterOneSuiteDoesNotClearAFailureInTheNext(boolean onThePlatform) throws Exception {
        Fixture project = recorded(onThePlatform).edit("Store.java", "room = 2", "room = 0");
        project.write("flag.txt", "raised");

        assertThat(failed(project.run(1, "--affected"))).isEqualTo("flag testRoom");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void aRunThatStopsBetweenTwoSuitesLeavesTheirTestDue(boolean onThePlatform) throws Exception {
        Fixture project = recorded(onThePlatform)
                .edit("Store.java", "int room = 1", "int room = 3")
                .edit("Store.java", "room = 2", "room = 0")
                .edit("pom.xml", "<properties>", "<properties><sendsItThroughMaven/>");
        project.write("flag.txt", "raised");
        assertThat(failed(project.run(1, "--affected", "--fail-fast", "--strategy=original")))
                .isEqualTo("flag");
        project.write("flag.txt", "");

        assertThat(failed(project.run(1, "--affected"))).isEqualTo("testRoom");
    }
}
