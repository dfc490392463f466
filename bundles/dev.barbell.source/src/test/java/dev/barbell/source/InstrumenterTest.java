package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Ecj;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InstrumenterTest {
    @TempDir
    private Path folder;

    static Stream<CopyCompiler> compilers() {
        return Stream.of(Workshop.javac(Workshop.JAVA_17), new Ecj(Workshop.JAVA_17, false));
    }

    private static String target(String name, String members) {
        return "package targets;\npublic class " + name + " {\n" + members + "\n}\n";
    }

    @ParameterizedTest
    @MethodSource("compilers")
    void aMethodThatProbesWouldPushPast64KbGoesWithoutThem(CopyCompiler compiler) throws Exception {
        Workshop workshop = new Workshop(folder, compiler);
        workshop.write(
                "Big",
                target(
                        "Big",
                        "public static Object run() { return big(1); }\nstatic int big(int n) {\n"
                                + "if (n > 0) n++;\n".repeat(5000) + "return n; }"));

        InstrumentedProgram probed = workshop.instrument();

        List<Method> methods = probed.program().methods();
        assertThat(methods.get(0).uninstrumented()).isNull();
        assertThat(methods.get(1).uninstrumented()).contains("64 KB");
        Workshop.Run run = workshop.runCopy(probed, List.of("Big")).get("Big");
        assertThat(run.result()).isEqualTo("5001");
        assertThat(run.trace().count(0)).isOne();
        assertThat(workshop.instrument().program().methods()).isEqualTo(methods);
        assertThat(workshop.compiledCopies()).isZero();
    }

    @Test
    void anEditCostsOneFileAndOtherLineEndsCostNone() throws Exception {
        Workshop workshop = new Workshop(folder, new Ecj(Workshop.JAVA_17, false));
        String caller = target("Caller", "public static Object run() {\nreturn Callee.value();\n}");
        workshop.write("Caller", caller);
        workshop.write("Callee", target("Callee", "static int value() { return 1; }"));
        String first = workshop.instrument().program().version();
        assertThat(workshop.compiledCopies()).isEqualTo(2);

        workshop.write("Caller", caller.replace("\n", "\r\n"));
        assertThat(workshop.instrument().program().version()).isEqualTo(first);
        assertThat(workshop.compiledCopies()).isZero();

        workshop.write("Callee", target("Callee", "static int value() {\nfor (int i = 0; i < 2; i++) {}\nreturn 2; }"));
        InstrumentedProgram edited = workshop.instrument();
        assertThat(workshop.compiledCopies()).isOne();
        Workshop.Run run = workshop.runCopy(edited, List.of("Caller")).get("Caller");
        assertThat(run.result()).isEqualTo("2");
        assertThat(new LineCounts(edited.program(), "Callee", run.trace()).like("true", 4))
                .isEqualTo("true 2, false 1");
        assertThat(new LineCounts(edited.program(), "Caller", run.trace()).like("runs", 4))
                .isEqualTo("runs 1");
    }

    @Test
    void aChangedConstantReachesTheCopiesThatInlineIt() throws Exception {
        Workshop workshop = new Workshop(folder, new Ecj(Workshop.JAVA_17, false));
        workshop.write("Reader", target("Reader", "public static Object run() { return Limits.MAX; }"));
        workshop.write("Limits", target("Limits", "static final int MAX = 1;"));
        workshop.instrument();

        workshop.write("Limits", target("Limits", "static final int MAX = 2;"));

        assertThat(workshop.runCopy(workshop.instrument(), List.of("Reader"))
                        .get("Reader")
                        .result())
                .isEqualTo("2");
    }

    @Test
    void anUnchangedFileIsNotParsedAgainAfterAVersionThatWasNotStored() throws Exception {
        Workshop workshop = new Workshop(folder, new Ecj(Workshop.JAVA_17, false));
        workshop.write("Edited", target("Edited", "int value() { return 1; }"));
        workshop.write("Same", target("Same", "int value() { return 1; }"));
        InstrumentedProgram stored = workshop.instrument();
        workshop.write("Edited", target("Edited", "int value() { return 2; }"));
        workshop.instrument();
        workshop.write("Edited", target("Edited", "int value() { return 3; }"));

        List<SourceFile> files =
                workshop.instrumentKnowingOnly(stored).program().files();

        assertThat(files.get(0)).isNotEqualTo(stored.program().files().get(0));
        assertThat(files.get(1)).isSameAs(stored.program().files().get(1));
    }

    @Test
    void aDamagedCacheIsMadeAgain() throws Exception {
        Workshop workshop = new Workshop(folder, new Ecj(Workshop.JAVA_17, false));
        workshop.write("One", target("One", "public static Object run() { return 1; }"));
        workshop.instrument();

        Files.writeString(folder.resolve("cache/index.json"), "{\"copies\":{\"main");

        assertThat(workshop.runCopy(workshop.instrument(), List.of("One"))
                        .get("One")
                        .trace()
                        .count(0))
                .isOne();
    }
}
