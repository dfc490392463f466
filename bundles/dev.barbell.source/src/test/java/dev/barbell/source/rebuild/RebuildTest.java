package dev.barbell.source.rebuild;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A full compilation is the reference for each edit. */
class RebuildTest {
    private static final Javac JAVAC = new Javac(
            new Language(17, false, Path.of(System.getProperty("java.home"))), List.of("-g"), null, List.of());

    @TempDir
    private Path root;

    private final List<Integer> compilations = new ArrayList<>();

    @BeforeEach
    void build() throws Exception {
        write(
                "main/app/Base.java",
                "class Base { static final int MAX = 1; int size() { return 1; } void add(long n) {} }");
        write("main/app/Box.java", "class Box extends Base { static Box make() { return new Box(); } class Lid {} }");
        write(
                "main/app/Shelf.java",
                "class Shelf { static final int ROOM = Box.MAX + 1; static Box first() { return Box.make(); } }");
        write("main/app/Apart.java", "class Apart { Object run() { return new Object() {}; } }");
        write("test/app/AddCheck.java", "class AddCheck { void run() { Shelf.first().add(1); } }");
        write(
                "test/app/RoomCheck.java",
                "class RoomCheck { boolean run(int n) { switch (n) { case Shelf.ROOM: return true; default: return false; } } }");
        compileAll("built");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Base  | return 1;         | return 2;                           | 1
            Apart | new Object() {}   | null                                | 1
            Box   | class Lid {}      | ''                                  | 1
            Base  | void add(long n)  | void add(int n) {} void add(long n) | 1 3 1
            Base  | MAX = 1           | MAX = 5                             | 1 3 2
            """)
    void anEditGivesTheClassesOfAFullCompilation(String type, String from, String to, String files) throws Exception {
        Path file = root.resolve("main/app/" + type + ".java");
        Files.writeString(file, Files.readString(file).replace(from, to));
        Map<String, String> before = classesIn(root.resolve("built"));

        Rebuild rebuild = new Rebuild(root, compilations::add);
        assertThat(update(rebuild, "app/" + type + ".java")).isTrue();

        compileAll("fresh");
        for (String part : List.of("main", "test")) {
            Path built = root.resolve("built").resolve(part);
            assertThat(classesIn(built))
                    .isEqualTo(classesIn(root.resolve("fresh").resolve(part)));
        }
        assertThat(Files.getLastModifiedTime(root.resolve("built/main/app/" + type + ".class")))
                .as("stale to the build, should it be left behind")
                .isLessThan(Files.getLastModifiedTime(file));
        rebuild.close();
        assertThat(classesIn(root.resolve("built"))).isEqualTo(before);
        assertThat(compilations.stream().map(String::valueOf)).containsExactly(files.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Base  | return 1;        | return 2;                      | true
            Base  | void add(long n) | private void a() {} void add(long n) | false
            Base  | MAX = 1          | MAX = 5                        | false
            Box   | class Lid {}     | ''                             | false
            """)
    void whereTheBuildMakesMoreOfTheClassesOnlyTheCodeOfMethodsMayChange(
            String type, String from, String to, boolean isCompiled) throws Exception {
        Path file = root.resolve("main/app/" + type + ".java");
        Files.writeString(file, Files.readString(file).replace(from, to));

        assertThat(new Rebuild(root, compilations::add)
                        .update(set("main", "built"), Set.of("app/" + type + ".java"), true))
                .isEqualTo(isCompiled);
    }

    @Test
    void anotherSupertypeIsForTheBuildAsItBearsOnFilesThatNeverNameTheClass() throws Exception {
        write("main/app/Apart.java", "class Apart extends Exception {}");

        assertThat(update(new Rebuild(root, compilations::add), "app/Apart.java"))
                .isFalse();
    }

    @Test
    void aRemovedFileTakesItsClassesAlong() throws Exception {
        Files.delete(root.resolve("main/app/Apart.java"));

        assertThat(update(new Rebuild(root, compilations::add), "app/Apart.java"))
                .isTrue();

        assertThat(root.resolve("built/main/app").toFile().list())
                .containsExactlyInAnyOrder("Base.class", "Box.class", "Box$Lid.class", "Shelf.class");
    }

    @Test
    void anEditThatBreaksATestIsLeftToTheBuild() throws Exception {
        write("main/app/Base.java", "class Base { static final int MAX = 1; }");

        assertThat(update(new Rebuild(root, compilations::add), "app/Base.java"))
                .isFalse();
    }

    private boolean update(Rebuild rebuild, String edited) throws Exception {
        return rebuild.update(set("main", "built"), Set.of(edited), false)
                && rebuild.update(set("test", "built"), Set.of(), false);
    }

    private void write(String path, String code) throws IOException {
        FileUtils.write(root.resolve(path).toFile(), "package app; " + code, StandardCharsets.UTF_8);
    }

    private SourceSet set(String part, String output) {
        Path folder = root.resolve(part);
        return new SourceSet(
                part,
                FileUtils.listFiles(folder.toFile(), null, true).stream()
                        .map(file -> new SourceSet.Input(folder, file.toPath(), StandardCharsets.UTF_8))
                        .toList(),
                List.of(root.resolve(output).resolve(part)),
                part.equals("test") ? List.of(root.resolve(output).resolve("main")) : List.of(),
                JAVAC);
    }

    private void compileAll(String output) throws Exception {
        for (SourceSet set : List.of(set("main", output), set("test", output))) {
            List<Path> files = set.files().stream().map(SourceSet.Input::file).toList();
            assertThat(JAVAC.run(
                            List.of(), set.ownClassPath(), files, set.classes().get(0), root))
                    .isEmpty();
        }
    }

    private static Map<String, String> classesIn(Path folder) throws IOException {
        Map<String, String> classes = new TreeMap<>();
        for (File file : FileUtils.listFiles(folder.toFile(), null, true)) {
            classes.put(
                    folder.relativize(file.toPath()).toString(),
                    Files.readString(file.toPath(), StandardCharsets.ISO_8859_1));
        }
        return classes;
    }
}
