package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.recording.ExecutionCounts;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
    @TempDir
    private Path folder;

    @Test
    void java25IsRecorded() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--java-home", Fixture.jdk(25))
                .write("src/main/java/app/Child.java", """
                        package app;
                        import module java.base;
                        class Child extends ArrayList<String> {
                            final int size;
                            Child(Object size) {
                                if (!(size instanceof Integer number)) throw new IllegalArgumentException();
                                this.size = check(number);
                                super(number > 0 ? number : 1);
                            }
                            static int check(int n) { return n; }
                        }
                        """)
                .testClass("ChildTest", "@Test void makes() { new Child(2); }");

        JsonObject record = project.json("record");

        assertThat(Result.executions(record)).isEqualTo(new ExecutionCounts(1, 0, 0));
        assertThat(record.getAsJsonArray("uninstrumented")).isEmpty();
        assertThat(project.recorded().entries("ChildTest#makes")).containsOnlyKeys("new Child", "Child.check");
    }

    @Test
    void aLevelThatTheParserDoesNotKnowGetsOneMessage() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--release", "99", "--classes", "out", "--test-classes", "out")
                .write("out/app/OneTest.class", "")
                .mainClass("One", "")
                .testClass("OneTest", "");

        assertThat(project.barbell("record").refusal()).contains("Java 99", "Use a newer Barbell");
    }

    @Test
    void latin1WithWindowsLineEndsKeepsItsNamesAndLines() throws Exception {
        String source = "package app;\r\nclass Scale {\r\n// \\u00e9 é\r\nstatic String größe() {\r\n"
                + "return \"ü\" + new Throwable().getStackTrace()[0].getLineNumber();\r\n}\r\n}\r\n";
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--encoding", "ISO-8859-1")
                .write("src/main/java/app/Scale.java", source.getBytes(StandardCharsets.ISO_8859_1))
                .testClass(
                        "ScaleTest",
                        "@Test void reads() { Assertions.assertEquals(\"\\u00fc5\", Scale.gr\\u00f6\\u00dfe()); }");

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(1, 0, 0));
        Method method = project.recorded().recording().program().methods().get(0);
        assertThat(method.signature()).isEqualTo("größe()");
        assertThat(method.body().statements()).extracting(Body.Statement::line).containsExactly(5);
    }

    @Test
    void aMethodTooLargeForProbesIsListed() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Big", "static int big(int n) {\n" + "if (n > 0) n++;\n".repeat(5000) + "return n; }")
                .testClass("BigTest", "@Test void runs() { Assertions.assertEquals(5001, Big.big(1)); }");

        JsonObject record = project.json("record");

        assertThat(Result.executions(record)).isEqualTo(new ExecutionCounts(1, 0, 0));
        assertThat(Result.rows(record, "uninstrumented", "method", "reason"))
                .singleElement()
                .asString()
                .contains("app.Big#big(int)", "64 KB");
        assertThat(project.barbell("rank").text(0)).contains("Big.big", "ran without probes");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17})
    void aHugeClassPathWithOddCharactersAndWindowsSeparatorsWorks(int version) throws Exception {
        Fixture project = Fixture.empty(folder.resolve("my #1 'projects' 100%"))
                .withoutMaven()
                .with("--java-home", version == 8 ? Fixture.jdk(8) : System.getProperty("java.home"))
                .mainClass("One", "static int one() { return 1; }")
                .testClass(
                        "OneTest",
                        "@Test void runs() { One.one(); Assertions.assertNotNull(One.class.getResource(\"/699\")); }");
        for (int i = 0; i < 700; i++) {
            String name = "long name ".repeat(22) + i;
            project.write("lib/" + name + "/" + i, "").with("--class-path", "lib\\" + name);
        }

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(1, 0, 0));
        assertThat(project.recorded().entries("OneTest#runs")).containsOnlyKeys("One.one");
    }

    @Test
    void aFolderWithAccentsWorks() throws Exception {
        // The shell makes the folder, as this JVM may run in a locale that cannot spell it.
        Fixture project = Fixture.example("flows", folder);
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "d=$(printf 'caf\\303\\251 cr\\303\\250me'); mkdir \"$d\"; mv src pom.xml \"$d\"; "
                        + "\"$@\" \"$d\" --format json; code=$?; rm -r \"$d\"; exit $code",
                "sh"));
        List<String> record = project.commandLine("record");
        command.addAll(record.subList(0, record.size() - 1));

        assertThat(Result.executions(
                        new Execution(command, project.path("")).result().json(0)))
                .isEqualTo(new ExecutionCounts(6, 0, 0));
    }

    @Test
    void aWholePathNamesItsFileThoughAnotherEndsInIt() throws Exception {
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .with("--source", "sub/src")
                .mainClass("One", "static int one() { return 1; }")
                .write("sub/src/main/java/app/One.java", "package main.java.app; class One {}")
                .testClass("OneTest", "@Test void one() { One.one(); }");

        assertThat(Result.rows(project.json("tests", "--line", "src/main/java/app/One.java:2"), "tests", "id"))
                .containsExactly("app.OneTest#one");
    }
}
