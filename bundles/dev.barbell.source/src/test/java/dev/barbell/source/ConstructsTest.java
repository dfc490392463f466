package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Ecj;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Instruments, compiles and runs the programs in {@code src/test/targets}. Each must return what its original returns,
 * and count what its comments say. A new construct costs one more file there.
 */
class ConstructsTest {
    private static final Pattern CLAIM = Pattern.compile("// ((?:runs|arms|true|no conditional)\\b.*)$");

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> withJavac() throws Exception {
        return check("java17", Workshop.javac(Workshop.JAVA_17));
    }

    @TestFactory
    Stream<DynamicTest> withJdtsCompiler() throws Exception {
        return check("java17", new Ecj(Workshop.JAVA_17, false));
    }

    @TestFactory
    Stream<DynamicTest> atLevel22() throws Exception {
        return check("java22", Workshop.javacAtLevel22());
    }

    private Stream<DynamicTest> check(String level, CopyCompiler compiler) throws Exception {
        Workshop workshop = new Workshop(folder, compiler);
        Map<String, String> targets = workshop.writeTargets(level);
        InstrumentedProgram probed = workshop.instrument();
        List<String> names = List.copyOf(targets.keySet());
        Map<String, Workshop.Run> originals = workshop.runOriginal(probed, names);
        Map<String, Workshop.Run> copies = workshop.runCopy(probed, names);
        return names.stream()
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    assertFullyProbed(probed.program(), name);
                    assertThat(copies.get(name).result())
                            .isEqualTo(originals.get(name).result());
                    assertClaims(
                            name,
                            targets.get(name),
                            new LineCounts(
                                    probed.program(), name, copies.get(name).trace()));
                }));
    }

    private static void assertFullyProbed(Program program, String name) {
        SourceFile file = program.files().stream()
                .filter(each -> each.path().endsWith("/" + name + ".java"))
                .findFirst()
                .orElseThrow();
        assertThat(file.uninstrumented()).as(name).isNull();
        assertThat(file.methods().stream().filter(method -> method.uninstrumented() != null))
                .extracting(method -> method.key() + ": " + method.uninstrumented())
                .isEmpty();
        assertThat(file.methods()).flatMap(Method::unresolved).as(name).isEmpty();
    }

    private static void assertClaims(String name, String source, LineCounts counts) {
        List<String> lines = source.lines().toList();
        List<String> wrong = new ArrayList<>();
        assertThat(lines).as(name).anyMatch(CLAIM.asPredicate());
        for (int line = 1; line <= lines.size(); line++) {
            Matcher comment = CLAIM.matcher(lines.get(line - 1));
            for (String claim : comment.find() ? comment.group(1).split(" \\| ") : new String[0]) {
                if (!counts.like(claim, line).equals(claim)) {
                    wrong.add(name + ":" + line + " says '" + claim + "', counted '" + counts.like(claim, line) + "'");
                }
            }
        }
        assertThat(wrong).isEmpty();
    }
}
