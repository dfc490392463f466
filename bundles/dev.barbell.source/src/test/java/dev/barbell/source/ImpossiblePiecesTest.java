package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathCoverage;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Program;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.Ecj;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds the proof to what compiled code really does, and to what Java's rules say of small methods. */
class ImpossiblePiecesTest {
    private static final int METHODS = 150;
    private static final List<CopyCompiler> COMPILERS =
            List.of(Workshop.javac(Workshop.JAVA_17), new Ecj(Workshop.JAVA_17, false));

    @TempDir
    private Path folder;

    /** Each method's body, and the pieces of it and of its loops that no input can take. */
    private static Map<String, String> impossibleByBody() {
        Map<String, String> cases = new LinkedHashMap<>();
        cases.put("int fine = p ? get() : 0; if (fine > 0) g();", "[g]");
        cases.put("if (a > 5) g(); if (a < 3) h();", "[g h]");
        cases.put("if (a < b) g(); if (b <= a) h();", "[] [g h]");
        cases.put("if (a > 0) { if (a + 1 > 0) g(); else h(); }", "");
        cases.put("if (a > 0 && a < b) { if (a + 1 > 0) g(); else h(); }", "[h]");
        cases.put("if (l > 0) { if (l + 1 > 0) g(); else h(); }", "");
        cases.put("if (a > 200) { if ((byte) a < 0) g(); if ((long) a < 0) h(); }", "[h] [g h]");
        cases.put("if (d > 0) g(); if (d <= 0) h();", "[g h]");
        cases.put("if (s == null) g(); if (s instanceof Comparable) h();", "[g h]");
        cases.put("if (s.isEmpty()) g(); if (s == null || s.length() > 0) h();", "[] [g h]");
        cases.put("if (\"a\".equals(s)) g(); if (\"b\".equals(s)) h();", "[g h]");
        cases.put("switch (e) { case RED: case GREEN: g(); break; case BLUE: break; default: h(); }", "[h]");
        cases.put("if (e == Colour.RED) g(); switch (e) { case BLUE: h(); }", "[g h]");
        cases.put("if (on) { if (!on) h(); change(); if (!on) g(); }", "[h change] [h change g]");
        cases.put("if (isOn()) { if (!isOn()) h(); }", "[isOn isOn h]");
        cases.put("field = 1; o.field = 2; if (field == 2) g(); else h();", "");
        cases.put("if (shared) { if (!shared) g(); }", "");
        cases.put("if (field == 0) { while (!ready) {} if (field != 0) g(); }", "");
        cases.put("if (on) { synchronized (this) { if (!on) g(); } }", "");
        cases.put("if (on) return; hook(); if (on) g();", "");
        cases.put("if (!ALL.isEmpty()) return; Defaults.load(); if (!ALL.isEmpty()) g();", "");
        cases.put("if (!ALL.isEmpty()) return; Object any = Defaults.ANY; if (!ALL.isEmpty()) g();", "");
        cases.put("if (!ALL.isEmpty()) return; Object any = Colour.RED; if (!ALL.isEmpty()) g();", "[g]");
        cases.put("if (isSmall(a)) { if (a > 1) g(); }", "[isSmall g]");
        cases.put("require(p); if (!p) g();", "[require g]");
        cases.put("int i = 0; while (i < a && isOn()) i++; while (i < a && more()) a--;", "[more]");
        cases.put(
                "boolean seen = false; for (int i = 0; i < a; i++) { if (seen) g(); if (i < 0) h(); seen = true; }",
                "[h] [g h]");
        cases.put("if (a < 0) { for (int i = 0; i < a; i++) g(); }", "[loop] [g]");
        cases.put(
                "boolean ok = false; try { hook(); ok = true; } finally { if (!ok) for (int x : r) g(); }",
                "[hook loop]");
        cases.put("if (p) { while (a-- > 0) g(); fail(); }", "[fail] [loop fail]");
        cases.put("if (p) { do { g(); } while (a-- > 0); fail(); }", "[loop fail]");
        cases.put(
                "int x = 0; try { risky(a); x = 1; } catch (RuntimeException c) { g(); } if (x == 1) h();",
                "[risky] [risky g h]");
        return cases;
    }

    @TestFactory
    Stream<DynamicTest> provesWhatJavasRulesSayAndNoMore() throws Exception {
        Map<String, String> expected = impossibleByBody();
        List<String> bodies = List.copyOf(expected.keySet());
        List<DynamicTest> tests = new ArrayList<>();
        for (CopyCompiler compiler : COMPILERS) {
            Workshop workshop = workshop(compiler, Lists.transform(bodies, body -> "{" + body + "}"), "");
            PathCoverage coverage = workshop.coverageOf(workshop.instrument().program());
            IntStream.range(0, bodies.size())
                    .forEach(i -> tests.add(DynamicTest.dynamicTest(bodies.get(i), () -> {
                        assertThat(method(coverage, i).isUnproved()).isFalse();
                        assertThat(method(coverage, i).pieces().stream()
                                        .filter(piece -> !piece.isPossible())
                                        .map(TakenPiece::text))
                                .as(bodies.get(i))
                                .containsExactlyInAnyOrderElementsOf(Splitter.onPattern("(?<=]) ")
                                        .omitEmptyStrings()
                                        .split(expected.get(bodies.get(i))));
                    })));
        }
        return tests.stream();
    }

    @Property(seed = "17", tries = 2, shrinking = ShrinkingMode.OFF)
    void noPieceThatARunTakesIsProvedImpossible(@ForAll long seed) throws Exception {
        folder = Files.createTempDirectory("logic");
        try {
            for (CopyCompiler compiler : COMPILERS) {
                checkRandomMethods(compiler, seed);
            }
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private void checkRandomMethods(CopyCompiler compiler, long seed) throws Exception {
        List<String> bodies = new Random(seed)
                .longs(METHODS)
                .mapToObj(each -> new RandomLogic(each).body())
                .toList();
        Workshop workshop = workshop(
                compiler,
                bodies,
                "for (int i = 0; i < 1500; i++) {"
                        + IntStream.range(0, METHODS)
                                .mapToObj(i -> "attempt(Logic::m" + i + ");")
                                .collect(Collectors.joining())
                        + "}");
        InstrumentedProgram probed = workshop.instrument();
        PathCoverage ran = workshop.coverageOf(
                probed.program(),
                workshop.runCopy(probed, List.of("Logic")).get("Logic").trace());
        PathCoverage blind = workshop.coverageOf(probed.program());
        int taken = 0;
        int impossible = 0;
        for (int i = 0; i < METHODS; i++) {
            List<TakenPiece> unseen = method(blind, i).pieces();
            List<TakenPiece> seen = method(ran, i).pieces();
            assertThat(IntStream.range(0, seen.size())
                            .filter(piece -> seen.get(piece).isTested()
                                    && !unseen.get(piece).isPossible())
                            .mapToObj(piece -> seen.get(piece).when(Condition::full)))
                    .as(bodies.get(i))
                    .isEmpty();
            assertThat(method(blind, i).isUnproved()).as(bodies.get(i)).isFalse();
            taken += method(ran, i).count(PieceKind.TESTED);
            impossible += method(blind, i).count(PieceKind.IMPOSSIBLE);
        }
        assertThat(List.of(taken, impossible)).allMatch(count -> count > 2 * METHODS);
    }

    @Test
    void anUntestedPieceIsANewBranchOnlyIfEachPossibleWayNeedsOne() throws Exception {
        Workshop workshop = workshop(
                COMPILERS.get(0),
                List.of(
                        "{ if (a > 0) g();\nif (b > 0) h();\nboolean rare = false; if (l > 0) rare = true;\nif (rare && b > 0) f(); }",
                        "{ switch (a) {\ndefault: return;\ncase 1: if (p) { g(); } else if (b > 0) return; }\n}"),
                "new Logic().m0(1, 1, 0, true, null, null, 0, null, null); new Logic().m0(0, 0, 0, true, null, null, 0, null, null); new Logic().m1(1, 0, 0, false, null, null, 0, null, null);");
        InstrumentedProgram probed = workshop.instrument();
        PathCoverage coverage = workshop.coverageOf(
                probed.program(),
                workshop.runCopy(probed, List.of("Logic")).get("Logic").trace());

        assertThat(method(coverage, 0).pieces())
                .extracting(piece -> piece.text() + " " + piece.kind().label()
                        + Lists.transform(piece.way().newOutcomes(), Condition::inCode))
                .containsExactlyInAnyOrder(
                        "[] tested[]",
                        "[g h] tested[]",
                        "[g] new-combination[]",
                        "[h] new-combination[]",
                        "[f] impossible[]",
                        "[g f] impossible[]",
                        "[h f] new-branch[l > 0 is true, rare is true, b > 0 is true]",
                        "[g h f] new-branch[l > 0 is true, rare is true, b > 0 is true]");
        assertThat(method(coverage, 0).untestedAlike())
                .extracting(alike -> Lists.transform(alike, TakenPiece::text))
                .containsExactly(List.of("[g h f]", "[h f]"), List.of("[g]", "[h]"));
        assertThat(method(coverage, 1).pieces().get(0).when(Condition::inCode))
                .as("the way that was taken, though the default's is shorter")
                .isEqualTo("a is 1, p is false, b > 0 is false");
    }

    @Test
    void nothingIsProvedWithoutTheCachedClasses() throws Exception {
        Workshop workshop = workshop(COMPILERS.get(0), List.of("{ if (a > 5) g(); if (a < 3) h(); }"), "");
        Program program = workshop.instrument().program();
        try (Stream<Path> files =
                Files.find(folder, Integer.MAX_VALUE, (file, attributes) -> file.endsWith("Logic.class"))) {
            for (Path file : files.toList()) {
                Files.writeString(file, "damaged");
            }
        }

        BodyPaths method = method(workshop.coverageOf(program), 0);

        assertThat(method.isUnproved()).isTrue();
        assertThat(method.untested()).hasSize(4);
    }

    private Workshop workshop(CopyCompiler compiler, List<String> bodies, String run) throws IOException {
        Workshop workshop = new Workshop(Files.createTempDirectory(folder, "project"), compiler);
        workshop.write(
                "Logic",
                "package targets; public class Logic { volatile boolean shared; static volatile boolean ready; static void fail() { throw new Error(); } final void g() {} final void h() {} void hook() {} static final java.util.List<Object> ALL = new java.util.ArrayList<>(); static class Defaults { static final Object ANY = new Object(); static { ALL.add(ANY); } static void load() {} }"
                        + RandomLogic.MEMBERS
                        + IntStream.range(0, bodies.size())
                                .mapToObj(i -> "\nvoid m" + i + "(" + RandomLogic.PARAMETERS + ") " + bodies.get(i))
                                .collect(Collectors.joining())
                        + """
                static final java.util.Random R = new java.util.Random(3);
                interface Target { void on(Logic self, int a, int b, long l, boolean p, String s,
                    Colour e, double d, Logic o, int[] r); }
                @SafeVarargs static <T> T any(T... values) { return values[R.nextInt(values.length)]; }
                static int anyInt() { return any(0, 0, 1, 1, -1, 2, 3, 127, 128, 65536,
                    Integer.MAX_VALUE, Integer.MAX_VALUE - 1, Integer.MIN_VALUE); }
                static Logic anyLogic() { Logic made = new Logic(); made.field = anyInt();
                    made.on = R.nextBoolean(); made.fuel = R.nextInt(5); return made; }
                static void attempt(Target target) {
                    Logic self = anyLogic();
                    try {
                        target.on(self, anyInt(), anyInt(),
                            any(0L, 1L, -1L, 1L << 40, (1L << 40) + 1, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE),
                            R.nextBoolean(), any(null, "", "a", "b"),
                            any(null, Colour.RED, Colour.GREEN, Colour.BLUE),
                            any(0.0, -0.0, 0.1, 1.0, -1.0, 1e-300, Double.NaN),
                            any(self, anyLogic()), new int[] {anyInt(), anyInt()});
                    } catch (RuntimeException partOfTheMethod) {
                    }
                }
                public static Object run() {""" + run + "return 0; } }");
        return workshop;
    }

    private static BodyPaths method(PathCoverage coverage, int number) {
        return coverage.bodies().stream()
                .filter(body -> body.name().equals("Logic.m" + number))
                .findFirst()
                .orElseThrow();
    }
}
