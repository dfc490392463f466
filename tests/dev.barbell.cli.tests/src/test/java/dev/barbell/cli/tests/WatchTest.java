package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code watch} as a user at an editor meets it. */
class WatchTest {
    private static final String IDLE = "{\"event\":\"idle\"";

    @TempDir
    private Path folder;

    private Fixture project;
    private Execution watch;
    private int heard;

    private void start(Fixture fixture) throws Exception {
        project = fixture;
        watch = project.start("watch", "--format", "json");
    }

    @AfterEach
    void end() {
        watch.process().descendants().forEach(ProcessHandle::destroyForcibly);
        watch.process().destroyForcibly();
    }

    /** The tests' outcomes and the problems since the last call, once it has had a round and is idle again. */
    private List<String> round() throws InterruptedException {
        Execution.await(
                () -> watch.out().substring(heard).matches("(?s).*\"started\".*" + Pattern.quote(IDLE) + "[^\n]*\n"));
        String output = watch.out();
        List<JsonObject> events = output.substring(heard)
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        heard = output.length();
        return events.stream()
                .filter(event -> event.has("id") || event.has("message"))
                .map(event -> event.has("id")
                        ? event.get("id").getAsString().replaceFirst(".*#", "") + " "
                                + event.get("outcome").getAsString()
                        : event.get("message").getAsString())
                .toList();
    }

    private void press(char key) throws IOException {
        watch.process().getOutputStream().write(key);
        watch.process().getOutputStream().flush();
    }

    @Test
    void eachSaveRunsItsTestsInANewJvm() throws Exception {
        start(Fixture.empty(folder)
                .withoutMaven()
                .mainClass(
                        "Sums",
                        "static int calls; static int two() { calls++; return 2; }\nstatic int one() { return 1; }")
                .testClass("SumsTest", """
                    @Test void two() { Assertions.assertEquals(2, Sums.two()); Assertions.assertEquals(1, Sums.calls); }
                    @Test void one() throws Exception {
                        java.nio.file.Files.writeString(java.nio.file.Path.of("log.txt"), "" + System.nanoTime());
                        Assertions.assertEquals(1, Sums.one());
                    }
                    """));
        assertThat(round()).containsExactlyInAnyOrder("one passed", "two passed");

        Path source = project.path("src/main/java/app/Sums.java");
        Path saved = Files.writeString(
                source.resolveSibling("Sums.java.tmp"), Files.readString(source).replace("return 2", "return 3"));
        Files.move(saved, source, StandardCopyOption.ATOMIC_MOVE);
        assertThat(round()).containsOnly("two failed");
        assertThat(project.barbell("run", "--affected").text(1)).contains("Failed: app.SumsTest#two");

        project.edit("Sums.java", "return 3", "return 3 +");
        assertThat(round()).singleElement().asString().contains("does not compile", "Sums.java:2");

        project.edit("Sums.java", "return 3 +", "return 1 + 1");
        assertThat(round()).containsExactly("two passed");

        project.write(
                "src/test/java/deeper/NewTest.java",
                "package deeper; class NewTest { @org.junit.jupiter.api.Test void fresh() {} }");
        assertThat(round()).containsExactly("fresh passed");

        press('a');
        assertThat(round()).containsOnly("one passed", "two passed", "fresh passed");
        assertThat(watch.process().descendants()).isEmpty();
        press('q');
        assertThat(watch.result().code()).isZero();
    }

    @Test
    void aJvmThatWasStartedBeforeTheSaveRunsTheSavedCodeAndEndsWithBarbell() throws Exception {
        start(Fixture.named("changes", folder)
                .mainClass("Sums", "static int two() { return 2; }")
                .testClass("SumsTest", """
        @Test void two() throws Exception {
            java.nio.file.Files.writeString(java.nio.file.Path.of("../pid"), "" + ProcessHandle.current().pid());
            Assertions.assertEquals(2, Sums.two());
        }
        """));
        round();
        project.edit("Sums.java", "return 2", "return 1 + 1");
        round();
        ProcessHandle spare = watch.process().descendants().collect(MoreCollectors.onlyElement());

        project.edit("Sums.java", "return 1 + 1", "return 3");
        assertThat(round()).containsExactly("two failed");
        assertThat(folder.resolve("pid")).hasContent(Long.toString(spare.pid()));

        watch.process().descendants().forEach(ProcessHandle::destroyForcibly);
        project.edit("SumsTest.java", "assertEquals(2", "assertEquals(3");
        assertThat(round()).containsExactly("two passed");

        ProcessHandle last = watch.process().descendants().collect(MoreCollectors.onlyElement());
        watch.process().destroyForcibly();
        assertThat(last.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void savesOfAFileDuringRoundAfterRoundAndInARenamedFolderAreNotLost() throws Exception {
        start(Fixture.empty(folder)
                .withoutMaven()
                .mainClass("One", "")
                .write("data/old/mood.txt", "fine")
                .testClass("MoodTest", """
            @Test void isFine() throws Exception {
                String mood = java.nio.file.Files.readString(java.nio.file.Path.of("data/old/mood.txt"));
                java.io.File gate = new java.io.File("../" + mood);
                for (gate.createNewFile(); mood.startsWith("waits") && gate.exists(); ) { Thread.sleep(10); }
                Assertions.assertNotEquals("bad", mood);
            }
            """));
        round();
        project.write("data/old/mood.txt", "waits1");
        for (List<String> step : List.of(List.of("waits1", "waits2"), List.of("waits2", "bad"))) {
            Execution.await(() -> Files.exists(folder.resolve(step.get(0))));
            project.write("data/old/mood.txt", step.get(1));
            Files.delete(folder.resolve(step.get(0)));
        }
        assertThat(round()).endsWith("isFine failed");

        project.write("src/main/java/first/Two.java", "class Two {}");
        round();
        Files.move(project.path("src/main/java/first"), project.path("src/main/java/second"));
        round();
        Files.createDirectory(project.path("src/main/java/second/sub"));
        round();
        project.write("src/main/java/second/sub/Broken.java", "class Broken {");
        assertThat(round()).last().asString().contains("does not compile");
    }

    @Test
    void aLogOfItsOwnOutputInTheProjectDoesNotKeepItRunning() throws Exception {
        project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Sums", "static int two() { return 2; }")
                .testClass("SumsTest", "@Test void two() { Assertions.assertEquals(2, Sums.two()); }");
        watch = new Execution(
                Stream.concat(
                                Stream.of("sh", "-c", "\"$@\" | tee events.json", "sh"),
                                project.commandLine("watch", "--format", "json").stream())
                        .toList(),
                project.path(""));
        assertThat(round()).last().asString().contains("events.json changes during each round");

        project.edit("Sums.java", "return 2", "return 3");

        assertThat(round()).containsExactly("two failed");
    }

    @Test
    void aFurtherSaveEndsAHungTest() throws Exception {
        start(Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Sums", "static int two() throws Exception { return 2; }")
                .testClass(
                        "SumsTest", "@Test void two() throws Exception { Assertions.assertEquals(2, Sums.two()); }"));
        round();
        String hang = "new java.io.File(\"../hung\").createNewFile(); Thread.sleep(600_000); return 2";
        project.edit("Sums.java", "return 2", hang);
        Execution.await(() -> Files.exists(folder.resolve("hung")));
        List<ProcessHandle> hung = watch.process().descendants().toList();

        project.edit("Sums.java", hang, "return 5");

        assertThat(round()).containsExactly("two failed");
        assertThat(hung).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        press('q');
        assertThat(watch.result().code()).isOne();
    }

    @Test
    @Tag("slow")
    void aChangedPomIsFollowed() throws Exception {
        start(Fixture.named("changes", folder)
                .testClass("ModeTest", "@Test void unset() { Assertions.assertNull(System.getProperty(\"mode\")); }"));
        assertThat(round()).contains("unset passed");

        project.edit("Limits.java", "MAX = 3", "MAX = 1");
        assertThat(round()).contains("opens failed").doesNotContain("unset passed");

        project.edit("pom.xml", "</project>", "<properties><argLine>-Dmode=on</argLine></properties></project>");
        assertThat(round()).contains("unset failed");
    }
}
