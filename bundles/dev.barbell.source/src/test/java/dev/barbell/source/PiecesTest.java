package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathCoverage;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.recording.Trace;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Ecj;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs real code, and checks the pieces that are listed and those that are seen to be taken. */
class PiecesTest {
    private static final String HELPERS =
            "static boolean a() { return true; } static boolean b() { return true; } static boolean c() { return true; } static void io() throws java.io.IOException {}";
    private static final int METHODS = 250;

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> eachConstructThatChoosesTakesPart() throws Exception {
        Map<String, String> expected = new LinkedHashMap<>();
        expected.put("if (n > 0) n++; else n--; a();", "[a]");
        expected.put("if (n > 0) a(); b();", "[b] [a b]");
        expected.put("if (a() && b() || c()) n++;", "[a b] [a c] [a b c]");
        expected.put("String.valueOf(n > 0 ? a() : b());", "[a] [b]");
        expected.put("if (n > 0) return; a(); if (n < 0) throw new Error(); b();", "[] [a] [a b]");
        expected.put("switch (n) { case 1: a(); case 2: b(); break; case 3: c(); }", "[] [b] [c] [a b]");
        expected.put("out: { if (n > 0) break out; a(); } b();", "[b] [a b]");
        expected.put("while (a()) n++; b();", "[a b]");
        expected.put("do { a(); } while (n-- > 0);", "[loop]");
        expected.put("for (int i = 0; i < n; i++) { if (a()) return; } b();", "[b] [loop] [loop b]");
        expected.put("try { a(); b(); } catch (RuntimeException e) { c(); }", "[a b] [a c] [a b c]");
        expected.put("try { a(); io(); } catch (java.io.IOException e) { c(); }", "[a io] [a io c]");
        expected.put("try { if (n > 0) return; a(); } finally { b(); }", "[b] [a b]");
        expected.put("if (false) a(); Runnable r = () -> b(); Runnable s = Cases::c;", "[]");
        expected.put("Object o = n; String.valueOf(!(o instanceof Integer i) ? a() : i > 0 && b());", "[] [a] [b]");
        List<String> bodies = List.copyOf(expected.keySet());
        Workshop workshop = new Workshop(folder, Workshop.javac(Workshop.JAVA_17));
        workshop.write(
                "Cases",
                "package targets; public class Cases {" + HELPERS
                        + IntStream.range(0, bodies.size())
                                .mapToObj(i -> "\nstatic void m" + i + "(int n) {" + bodies.get(i) + "}")
                                .collect(Collectors.joining())
                        + "}");
        PathCoverage coverage = workshop.coverageOf(workshop.instrument().program(), Trace.EMPTY);

        return IntStream.range(0, bodies.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        bodies.get(i),
                        () -> assertThat(regionsOf(coverage, "targets.Cases#m" + i + "(int)")
                                        .get(0)
                                        .pieces())
                                .extracting(TakenPiece::text)
                                .containsExactlyInAnyOrder(
                                        expected.get(bodies.get(i)).split("(?<=]) "))));
    }

    @TestFactory
    Stream<DynamicTest> aRunOfRandomCodeTakesThePieceThatItsOwnLogSpells() {
        return Stream.<CopyCompiler>of(Workshop.javac(Workshop.JAVA_17), new Ecj(Workshop.JAVA_17, false))
                .map(compiler ->
                        DynamicTest.dynamicTest(compiler.getClass().getSimpleName(), () -> checkRandomCode(compiler)));
    }

    private void checkRandomCode(CopyCompiler compiler) throws Exception {
        List<RandomMethod> methods = LongStream.range(0, METHODS)
                .mapToObj(seed -> new RandomMethod(seed * 7919))
                .toList();
        Workshop workshop = new Workshop(Files.createTempDirectory(folder, "random"), compiler);
        workshop.write("Random", programOf(methods));
        InstrumentedProgram probed = workshop.instrument();
        Workshop.Run run = workshop.runCopy(probed, List.of("Random")).get("Random");
        assertThat(run.result())
                .isEqualTo(workshop.runOriginal(probed, List.of("Random"))
                        .get("Random")
                        .result());

        PathCoverage coverage = workshop.coverageOf(probed.program(), run.trace());
        PathCoverage blind = workshop.coverageOf(probed.program(), Trace.EMPTY);
        String[] logs = run.result().split(";", -1);
        int compared = 0;
        for (int i = 0; i < METHODS; i++) {
            BodyPaths body = new BodyPaths(regionsOf(coverage, "targets.Random#m" + i + "()"));
            List<String> log = List.of(logs[i].split(" "));
            assertThat(body.misfits()).as("m" + i).isEmpty();
            assertThat(body.isUnproved()).as("m" + i).isFalse();
            assertThat(new BodyPaths(regionsOf(blind, "targets.Random#m" + i + "()"))
                            .pieces().stream()
                                    .filter(piece -> !piece.isPossible()
                                            && body.pieces().stream()
                                                    .anyMatch(other -> other.isTested()
                                                            && other.region()
                                                                    .region()
                                                                    .equals(piece.region()
                                                                            .region())
                                                            && other.piece().equals(piece.piece()))))
                    .as("m" + i)
                    .isEmpty();
            if (body.regions().get(0).isOverLimit()) {
                continue;
            }
            // The log does not say whether the exception that ended the run came from the call or from a later throw.
            if (!(log.contains("thrown") && log.contains("failed"))) {
                assertThat(body.regions().get(0).pieces().stream()
                                .filter(TakenPiece::isTested)
                                .map(piece -> piece.calls().stream()
                                        .filter(call -> !call.equals("loop"))
                                        .toList()))
                        .as("m" + i)
                        .containsExactly(log.stream()
                                .filter(methods.get(i).outsideLoops()::contains)
                                .distinct()
                                .toList());
                compared++;
            } else {
                assertThat(body.cutShort().isEmpty())
                        .as("m" + i)
                        .isEqualTo(body.regions().get(0).pieces().stream().anyMatch(TakenPiece::isTested));
            }
        }
        assertThat(compared).isGreaterThan(METHODS / 2);
    }

    private static String programOf(List<RandomMethod> methods) {
        StringBuilder code = new StringBuilder(
                "package targets; public class Random { static final java.util.Random R = new java.util.Random(5); static final StringBuilder LOG = new StringBuilder();");
        StringBuilder run = new StringBuilder();
        for (int i = 0; i < methods.size(); i++) {
            code.append("\nstatic void m" + i + "() " + methods.get(i).body());
            run.append("run(Random::m" + i + ");");
        }
        for (int site = methods.stream().mapToInt(RandomMethod::sites).max().orElseThrow(); site >= 0; site--) {
            code.append("\nstatic boolean f" + site + "(boolean fail) { return log(\"f" + site + " \", fail); }");
        }
        return code + """
                static boolean log(String site, boolean fail) {
                    LOG.append(site).append(fail ? "failed " : "");
                    if (fail) throw new IllegalStateException();
                    return R.nextBoolean();
                }
                static void run(Runnable method) {
                    try { method.run(); } catch (IllegalStateException e) { LOG.append("thrown"); }
                    LOG.append(";");
                }
                public static Object run() {""" + run + "return LOG; } }";
    }

    private static List<TakenRegion> regionsOf(PathCoverage coverage, String key) {
        return coverage.regionsOf(coverage.recording().program().find(key, "main"));
    }
}
