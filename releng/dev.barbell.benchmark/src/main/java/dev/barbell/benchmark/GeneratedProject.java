package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded Maven project of any size, with 100 lines and 5 tests for each class. As in real code, most calls stay in
 * their package, a few classes are called from everywhere, some calls make cycles, and most tests run little code while
 * a few run much.
 */
record GeneratedProject(Path folder, int classes) {
    private static final int IN_PACKAGE = 50;
    private static final int METHODS = 7;
    private static final int TESTS = 5;
    private static final int FEWEST_FOR_A_LONG_CLASS = 10_000;
    private static final int METHODS_OF_THE_LONG_CLASS = 385;
    private static final double TO_OWN_PACKAGE = 0.6;
    private static final double TO_COMMON_CODE = 0.3;
    private static final double DEEPER = 0.55;
    private static final int DEEPEST = 10;

    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <groupId>generated</groupId><artifactId>generated</artifactId><version>1</version>
              <properties>
                <maven.compiler.release>17</maven.compiler.release>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies><dependency>
                <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.11.3</version>
                <scope>test</scope>
              </dependency></dependencies>
              <build><plugins>
                <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin>
              </plugins></build>
            </project>
            """;

    /** Nine lines, and thirteen for each method. */
    private static final String CLASS = """
            package p%d;

            public class C%d {
                private int total;

                public int total() {
                    return total;
                }
            %s}
            """;

    private static final List<String> SHAPES = List.of("""

                public int m%d(int x, int depth) {
                    if (depth == 0) {
                        return x & 1023;
                    }
                    int y = %s.m%d(x + %d, depth - 1);
                    if (y %% 3 == 0 && x > 10) {
                        y += %s.m%d(y, depth - 1);
                    } else {
                        total += y;
                    }
                    return (y + total()) & 1023;
                }
            """, """

                public int m%d(int x, int depth) {
                    int y = x & 1023;
                    for (int i = 0; depth > 0 && i < x %% 3; i++) {
                        y ^= %s.m%d(y + %d, depth - 1);
                    }
                    switch (depth == 0 ? -1 : y %% 4) {
                        case 0, 1 -> y = %s.m%d(y, depth - 1);
                        case 2 -> total++;
                        default -> y += total;
                    }
                    return y & 1023;
                }
            """, """

                public int m%d(int x, int depth) {
                    if (x < 0) {
                        throw new IllegalArgumentException("below zero");
                    }
                    int y = depth == 0 ? x : %s.m%d(x + %d, depth - 1);
                    while (y > 512) {
                        y -= 37;
                    }
                    total = y;
                    return depth > 1 ? %s.m%d(total(), depth - 1) : y;
                }

            """);

    private static final String TEST = """
                @Test
                void t%d() {
                    assertTrue(new C%d().m%d(%d, %d) >= 0);
                }
            """;

    /** The POM comes last, so a folder that has one is whole. */
    void create() throws IOException {
        if (Files.exists(folder.resolve("pom.xml"))) {
            return;
        }
        Random random = new Random(1);
        for (int number = 0; number < classes; number++) {
            write("main", number, "", mainClass(number, random));
            write("test", number, "Test", testClass(number, random));
        }
        if (classes >= FEWEST_FOR_A_LONG_CLASS) {
            writeLongClass();
        }
        Files.writeString(folder.resolve("pom.xml"), POM);
    }

    /** One of 5,000 lines, to open in an editor. Its test runs two methods in three. */
    private void writeLongClass() throws IOException {
        write(
                "main",
                classes,
                "",
                CLASS.formatted(
                        classes / IN_PACKAGE,
                        classes,
                        IntStream.range(0, METHODS_OF_THE_LONG_CLASS)
                                .mapToObj(method ->
                                        SHAPES.get(method % SHAPES.size()).formatted(method, "this", 0, 1, "this", 1))
                                .collect(Collectors.joining())));
        write(
                "test",
                classes,
                "Test",
                testClass(
                        classes,
                        IntStream.range(0, METHODS_OF_THE_LONG_CLASS)
                                .filter(method -> method % 9 < 6)
                                .mapToObj(method -> TEST.formatted(method, classes, method, method, 2))
                                .collect(Collectors.joining())));
    }

    private void write(String set, int number, String suffix, String text) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("src/" + set + "/java/p" + number / IN_PACKAGE))
                        .resolve("C" + number + suffix + ".java"),
                text);
    }

    private String mainClass(int number, Random random) {
        List<String> known = Stream.concat(
                        Stream.of("this"),
                        Stream.generate(() -> collaboratorOf(number, random))
                                .limit(5)
                                .map(other -> "new p" + other / IN_PACKAGE + ".C" + other + "()"))
                .toList();
        return CLASS.formatted(
                number / IN_PACKAGE,
                number,
                IntStream.range(0, METHODS)
                        .mapToObj(method -> SHAPES.get(random.nextInt(SHAPES.size()))
                                .formatted(
                                        method,
                                        known.get(random.nextInt(known.size())),
                                        random.nextInt(METHODS),
                                        random.nextInt(100),
                                        known.get(random.nextInt(known.size())),
                                        random.nextInt(METHODS)))
                        .collect(Collectors.joining()));
    }

    private int collaboratorOf(int number, Random random) {
        double kind = random.nextDouble();
        if (kind < TO_OWN_PACKAGE) {
            return number / IN_PACKAGE * IN_PACKAGE + random.nextInt(IN_PACKAGE);
        }
        // The chance of the common classes falls as Zipf's law has it.
        return kind < TO_OWN_PACKAGE + TO_COMMON_CODE
                ? (int) Math.pow(number + 1.0, random.nextDouble()) - 1
                : random.nextInt(number + 1);
    }

    private static String testClass(int number, Random random) {
        StringBuilder tests = new StringBuilder();
        for (int test = 0; test < TESTS; test++) {
            int depth = 3;
            while (depth < DEEPEST && random.nextDouble() < DEEPER) {
                depth++;
            }
            tests.append(TEST.formatted(test, number, random.nextInt(METHODS), random.nextInt(100), depth));
        }
        return testClass(number, tests.toString());
    }

    private static String testClass(int number, String tests) {
        return "package p" + number / IN_PACKAGE
                + ";\n\nimport static org.junit.jupiter.api.Assertions.assertTrue;\n\nimport org.junit.jupiter.api.Test;\n\nclass C"
                + number + "Test {\n" + tests + "}\n";
    }
}
