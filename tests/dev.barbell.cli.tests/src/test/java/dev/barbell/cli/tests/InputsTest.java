package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.barbell.model.recording.TestInput;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test changes one thing in its own copy of a recorded project, as on another machine. */
class InputsTest {
    private static final String LIBRARY = "lib/gson.jar";

    private static Fixture recorded;
    private Fixture project;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("inputs", folder)
                .write(LIBRARY, Files.readAllBytes(Path.of(Fixture.jars("/gson-"))))
                .withoutMaven()
                .with("--class-path", "lib/*", "--class-path", "src/main/resources");
        assertThat(recorded.json("record").get("failed").getAsInt()).isZero();
    }

    @BeforeEach
    void copy(@TempDir Path folder) throws Exception {
        project = recorded.copyTo(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shop.java      | toUpperCase() | toUpperCase().trim()                              | upper
            Shop.java      | // members    | private static void spare() {}                    | ''
            Shop.java      | // members    | static int count; static void spare() {}          | ''
            Shop.java      | // members    | static String named(String name) { return name; } | label
            Tag.java       | // members    | public String toString() { return ""; }           | sourceText tag
            Tag.java       | // members    | // later                                          | sourceText
            Tag.java       | // members    | Object made = new Object();                       | sourceText tag
            CsvPlugin.java | public class  | public abstract class                             | classFile plugin
            Line.java      | int amount;   | double amount;                                    | json
            bye.txt        | bye           | ciao                                              | ''
            Shop.java      | return false  | return true                                       | sale
            one.txt        | 1             | 11                                                | size
            rate.txt       | 19            | 20                                                | rate
            """)
    void anEditAffectsThoseWhoUsedIt(String file, String from, String to, String affected) throws Exception {
        assertThat(project.edit(file, from, to).affected()).isEqualTo(affected);
    }

    @ParameterizedTest
    @CsvSource({
        "src/main/resources/banner.txt, noBanner",
        "data/lock, noLock",
        "plugins/extra, noPlugins",
        "data/samples/two.txt, samples",
        "README.md, ''"
    })
    void aNewFileAffectsThoseWhoLookedForIt(String file, String affected) throws Exception {
        assertThat(project.write(file, "new").affected()).isEqualTo(affected);
    }

    @Test
    void aNewClassFailsTheTestThatLookedForIt() throws Exception {
        assertThat(Fixture.failed(project.mainClass("XmlPlugin", "").run(1, "--affected")))
                .isEqualTo("noXml");
    }

    @Test
    void aMethodThatCompilesToOtherCodeCountsThoughItsTextIsTheSame() throws Exception {
        JsonObject run = project.edit("Shop.java", "import java.util.Currency;", "import java.util.*;")
                .run(1, "--affected");

        assertThat(Fixture.ran(run)).isEqualTo("currency");
        assertThat(because(run)).containsExactly("Shop.currency in src/main/java/app/Shop.java");
    }

    @Test
    void aPropertySelectsItsReadersAndNoValueIsStored() throws Exception {
        JsonObject run = project.run(
                1, "--affected", "--jvm-arg=-Dmode=hunter2", "--jvm-arg=-Dslow=true", "--jvm-arg=-Dunread=1");

        assertThat(Fixture.ran(run)).isEqualTo("mode slow");
        assertThat(because(run)).containsExactlyInAnyOrder("property mode", "property slow");
        assertThat(project.recorded().recording().tests().stream()
                        .flatMap(test -> test.coverage().inputs())
                        .map(TestInput::toString))
                .noneMatch(input -> input.contains("hunter2")
                        || input.contains(project.path("").toString()));
    }

    @Test
    void aFlagOfTheJvmSelectsAll() throws Exception {
        assertThat(project.run(0, "--affected", "--jvm-arg=-Xss2m").getAsJsonArray("leftOut"))
                .isEmpty();
    }

    @Test
    void aLibraryThatChangesUnderItsNameSelectsItsUsers() throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(project.path(LIBRARY))) {
            Files.writeString(jar.getPath("patched"), "");
        }

        JsonObject run = project.run(0, "--affected");

        assertThat(because(run)).containsOnly("library gson.jar");
        assertThat(Fixture.ran(run)).isEqualTo("json");
    }

    @Test
    void goingBackToFilesThatHavePassedRerunsNothingEvenWithTestsThatWereGone() throws Exception {
        project.testClass("SpareTest", "@Test void spare() { Shop.label(); }")
                .edit("Shop.java", "text.trim()", "text.strip()");
        assertThat(Fixture.ran(project.run(0, "--affected"))).isEqualTo("spare trims");
        byte[] spare = Files.readAllBytes(project.path("src/test/java/app/SpareTest.java"));
        Files.delete(project.path("src/test/java/app/SpareTest.java"));

        assertThat(Fixture.ran(
                        project.edit("Shop.java", "text.strip()", "text.trim()").run(0, "--affected")))
                .isEmpty();

        project.write("src/test/java/app/SpareTest.java", spare).edit("Shop.java", "text.trim()", "text.strip()");
        JsonObject back = project.run(0, "--affected");
        assertThat(Fixture.ran(back)).isEmpty();
        assertThat(back.get("notes").toString()).doesNotContain("risk untested", "have changed");
    }

    @Test
    void theSettingsAddTestsAndIgnoreFiles() throws Exception {
        project.write("barbell.conf", "always-run = ShopTest#trims\nignore-changes = data/*\n")
                .edit("rate.txt", "19", "20");

        JsonObject run = project.run(0, "--affected");

        assertThat(Fixture.ran(run)).isEqualTo("trims");
        assertThat(because(run)).containsExactly("always-run names it");
    }

    @Test
    void aTestThatStartsAProcessDependsOnAllThatItCouldHandOver() throws Exception {
        project.testClass("ToolTest", """
                @Test void starts() throws Exception {
                    new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor();
                }""").run(0, "--affected");

        assertThat(project.affected()).isEmpty();
        assertThat(project.write("tool.sh", "exit 1").affected()).isEqualTo("starts");
        Files.delete(project.path("tool.sh"));
        assertThat(project.edit("Shop.java", "\"open\"", "\"closed\"").affected())
                .isEqualTo("starts");
    }

    @Test
    void aClassWithoutTestsRunsThoseThatItComesToInherit() throws Exception {
        project.write("src/test/java/app/Contract.java", "package app; abstract class Contract { /* none */ }")
                .write("src/test/java/app/HeirTest.java", "package app; class HeirTest extends Contract {}")
                .run(0, "--affected");

        project.edit(
                "Contract.java", "/* none */", "@org.junit.jupiter.api.Test void inherited() { throw new Error(); }");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("inherited");
    }

    @Test
    void aPackageCalledSiteIsWatched(@TempDir Path folder) throws Exception {
        Fixture flat = Fixture.empty(folder.resolve("flat"))
                .with("--source", "src", "--test-source", "test", "--class-path", Fixture.junitJars())
                .write("src/site/Page.java", "package site; class Page { static int size() { return 1; } }")
                .write(
                        "test/site/PageTest.java",
                        "package site; class PageTest { @org.junit.jupiter.api.Test void size() { Page.size(); } }");
        flat.json("record");

        assertThat(flat.edit("Page.java", "return 1", "return 2").affected()).isEqualTo("size");
    }

    private static List<String> because(JsonObject run) {
        return run.getAsJsonArray("tests").asList().stream()
                .flatMap(test -> test.getAsJsonObject().getAsJsonArray("because").asList().stream())
                .map(JsonElement::getAsString)
                .toList();
    }
}
