package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --fail-fast} does to get to a failure soon. */
class QuickRunTest {
    @TempDir
    private Path folder;

    @Test
    void editsToConstantsAndTestsRunWithoutMaven() throws Exception {
        Fixture project = Fixture.named("changes", folder);
        project.json("record");
        byte[] built = Files.readAllBytes(project.path("target/classes/app/Gate.class"));
        project.edit("Limits.java", "MAX = 3", "MAX = 1")
                .edit("GateTest.java", "class GateTest {", "class GateTest { @Test void fresh() {}");

        Result run = project.barbell("run", "--fail-fast", "--verbose", "--format", "json");

        assertThat(Result.rows(run.json(1), "tests", "id", "outcome"))
                .containsExactly("app.GateTest#fresh passed", "app.GateTest#opens failed");
        assertThat(run.err()).contains("Compiling 2 files").doesNotContain("Maven");
        assertThat(project.path("target/classes/app/Gate.class")).hasBinaryContent(built);
    }

    @Test
    @Tag("slow")
    void aModuleThatIsCompiledInPartsNeedsMavenForAllButTheMethodsOfItsMainPart() throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .edit("pom.xml", "</project>", """
        <build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><executions><execution>
          <id>newer</id><goals><goal>compile</goal></goals>
          <configuration>
            <compileSourceRoots><root>${project.basedir}/src/main/newer</root></compileSourceRoots>
            <multiReleaseOutput>true</multiReleaseOutput>
          </configuration>
        </execution></executions></plugin></plugins></build></project>
        """)
                .mainClass("Sums", "static int two() { return 2; } static int one() { return 1; }")
                .write("src/main/newer/app/Newer.java", "package app; class Newer { int one = Sums.one(); }")
                .testClass("SumsTest", "@Test void two() { Assertions.assertEquals(2, Sums.two()); }");
        project.json("record");

        Result quick = project.edit("Sums.java", "return 2", "return 3").barbell("run", "--affected", "--verbose");
        assertThat(quick.text(1)).contains("Failed: app.SumsTest#two");
        assertThat(quick.err()).contains("Compiling 1 file").doesNotContain("with Maven");

        project.edit("Sums.java", "return 3", "return 2").edit("Sums.java", "int one()", "int uno()");
        assertThat(project.barbell("run", "--affected").refusal()).contains("Newer.java");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<failOnWarning>true</failOnWarning><compilerArgument>-Xlint:rawtypes</compilerArgument>",
                "<compilerArgs><arg>-Werror</arg><arg>-Xlint:rawtypes</arg></compilerArgs>"
            })
    @Tag("slow")
    void aWarningThatFailsTheBuildFailsAQuickRun(String setting) throws Exception {
        Fixture project = Fixture.named("changes", folder)
                .edit(
                        "pom.xml",
                        "</project>",
                        "<build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration>"
                                + setting + "</configuration></plugin></plugins></build></project>")
                .mainClass("Sums", "static int two() { return 2; }")
                .testClass("SumsTest", "@Test void two() { Assertions.assertEquals(2, Sums.two()); }");
        project.json("record");

        Result quick = project.edit("Sums.java", "return 2", "return 1 + 1").barbell("run", "--affected", "--verbose");
        assertThat(quick.text(0)).contains("app.SumsTest#two");
        assertThat(quick.err()).contains("Compiling 1 file").doesNotContain("with Maven");

        project.edit("Sums.java", "return", "java.util.List raw = null; return");
        assertThat(project.barbell("run", "--affected").refusal()).contains("-Werror");
    }

    @Test
    @Tag("slow")
    void aFullDiskInAQuickCompileIsSaidAndLeavesTheBuildsClasses() throws Exception {
        Fixture project = Fixture.named("changes", folder);
        String constants = IntStream.range(0, 30)
                .mapToObj(i -> "static final String S" + i + " = \""
                        + Integer.toString(i).repeat(30_000) + "\";")
                .collect(Collectors.joining());
        project.mainClass("Large", constants + " static int one() { return 1; }")
                .json("record");
        byte[] built = Files.readAllBytes(project.path("target/classes/app/Gate.class"));
        project.edit("Large.java", "return 1", "return 2").edit("Limits.java", "MAX = 3", "MAX = 1");
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 2048; exec \"$@\"", "sh"));
        command.addAll(project.commandLine("run", "--fail-fast"));

        assertThat(new Execution(command, project.path("")).result().refusal()).contains("Free some space");
        assertThat(project.path("target/classes/app/Gate.class")).hasBinaryContent(built);
    }

    @Test
    void aFailureAfterTheFirstClassesIsFoundToo() throws Exception {
        Fixture project = Fixture.empty(folder).withoutMaven().mainClass("Echo", "static int of(int n) { return n; }");
        for (int i = 10; i < 35; i++) {
            project.testClass(
                    "Echo" + i + "Test",
                    "@Test void echoes() { Assertions.assertEquals(" + i + ", Echo.of(" + i + ")); }");
        }
        project.json("record");
        project.edit("Echo.java", "return n;", "return n == 30 ? 0 : n;");

        JsonObject run = project.run(1, "--fail-fast", "--strategy", "original");

        assertThat(Result.rows(run, "tests", "id"))
                .hasSize(21)
                .doesNotHaveDuplicates()
                .endsWith("app.Echo30Test#echoes");
        assertThat(Result.rows(run, "leftOut", "why", "tests")).containsExactly("fail-fast 4");
    }
}
