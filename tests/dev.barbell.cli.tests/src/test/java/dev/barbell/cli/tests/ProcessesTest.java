package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.ExecutionCounts;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProcessesTest {
    private static final String NOTE_PID = "java.nio.file.Files.writeString(java.nio.file.Path.of(\"pid.new\"), "
            + "\"\" + ProcessHandle.current().pid()); new java.io.File(\"pid.new\").renameTo(new java.io.File(\"pid\"));";

    private Fixture project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "static int one() { return 1; }")
                .testClass("ATest", "@Test void before() { One.one(); }");
    }

    private boolean testJvmHasEnded() {
        try {
            return ProcessHandle.of(Long.parseLong(Files.readString(project.path("pid"))))
                    .flatMap(jvm -> jvm.info().command())
                    .isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aTestThatHangsOrExitsIsNamedAndTheRestRun() throws Exception {
        project.testClass("BTest", "@Test void hangs() throws Exception { Thread.sleep(600_000); }")
                .testClass("CTest", "@Test void exits() { System.exit(7); }")
                .testClass(
                        "DTest",
                        "@BeforeAll static void halt() { Runtime.getRuntime().halt(8); } @Test void never() {}")
                .testClass(
                        "ETest",
                        "@Test void leavesAThread() throws Exception { " + NOTE_PID
                                + " new Thread(java.util.concurrent.locks.LockSupport::park).start(); }");

        JsonObject record = project.with("--timeout", "8s").json("record");

        assertThat(Result.rows(record, "failures", "id", "failure"))
                .containsExactly(
                        "app.BTest#hangs The test JVM was stopped at the time limit of 8 s",
                        "app.CTest#exits The test JVM ended with exit code 7",
                        "app.DTest#never The test JVM ended with exit code 8");
        assertThat(Result.executions(record)).isEqualTo(new ExecutionCounts(5, 3, 0));
        assertThat(testJvmHasEnded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoppedRunKeepsItsFinishedTestsAndLeavesNoJvm(boolean killed) throws Exception {
        project.testClass("BTest", "@Test void waits() throws Exception { " + NOTE_PID + " Thread.sleep(600_000); }");
        Execution first = project.start("record");
        try {
            Execution.await(() -> Files.exists(project.path("pid")));
            assertThat(project.barbell("record").refusal()).contains("Another Barbell");
        } finally {
            Process stopped = killed ? first.process().destroyForcibly() : first.process();
            stopped.destroy();
            stopped.waitFor();
        }

        Execution.await(this::testJvmHasEnded);
        JsonObject ranking = project.json("rank");
        assertThat(Result.rows(ranking, "tests", "id")).containsExactly("app.ATest#before");
        assertThat(ranking.get("notes").toString()).contains("stopped early");
    }

    @Test
    void aLockThatIsRefusedInOneJvmStillHoldsAgainstOthers() throws Exception {
        Store store = new Store(project.path(""));
        try (Closeable lock = store.lock()) {
            assertThatThrownBy(store::lock).hasMessageContaining("Another Barbell");

            assertThat(project.barbell("record").refusal()).contains("Another Barbell");
        }
    }

    @Test
    void aFullDiskKeepsTheLastGoodData() throws Exception {
        project.json("record");
        project.testClass("BTest", """
                @TestFactory java.util.stream.Stream<DynamicTest> large() {
                    return java.util.stream.Stream.generate(() -> DynamicTest.dynamicTest("x".repeat(400), () -> {}))
                            .limit(6000);
                }
                """);
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 2048; exec \"$@\"", "sh"));
        command.addAll(project.commandLine("record"));

        assertThat(new Execution(command, project.path("")).result().refusal()).contains("Cannot write to .barbell");
        assertThat(project.recorded().outcomes()).containsExactly("ATest#before passed");
    }

    @Test
    void aJvmThatCannotStartSaysWhereItsOutputIs() throws Exception {
        String message =
                project.barbell("record", "--jvm-arg=-XX:+NoSuchOption").refusal();

        assertThat(message).contains("before it had found the tests");
        assertThat(Path.of(message.replaceFirst(".*Its output is in (.*)\\.", "$1")))
                .content()
                .contains("NoSuchOption");
    }

    @Test
    @Timeout(120)
    void aSuiteThatCannotBeFilteredIsNotStartedForEver(@TempDir Path folder) throws Exception {
        Path junit = JUnitJars.Repository.ofUser(folder, folder).fetch("junit", "junit", "3.8.2");
        Fixture old = Fixture.named("junit3", folder)
                .with("--source=src/main/java", "--test-source=src/test/java", "--class-path=" + junit)
                .write("src/test/java/app/SuiteTest.java", """
                package app;
                import junit.framework.*;
                public class SuiteTest {
                    public static class Member extends TestCase {
                        public Member(String name) { super(name); }
                        public void testExits() { System.exit(7); }
                        public void testLater() {}
                    }
                    public static Test suite() {
                        TestSuite members = new TestSuite();
                        members.addTest(new Member("testExits"));
                        members.addTest(new Member("testLater"));
                        return new junit.extensions.TestSetup(members);
                    }
                }
                """);

        assertThat(Result.rows(old.json("record"), "failures", "id", "failure"))
                .contains(
                        "app.SuiteTest$Member#testExits The test JVM ended with exit code 7",
                        "app.SuiteTest$Member#testLater The test JVM ended with exit code 7");
    }
}
