package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.MoreCollectors;
import com.google.gson.JsonObject;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.ExecutionCounts;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A project in a temporary folder, and the packaged command line run on it as a user would. */
final class Fixture {
    static final Path CHECKOUT = Path.of(System.getProperty("barbell.checkout"));

    private final Path root;
    private final List<String> options = new ArrayList<>();

    private String heap = "1g";

    private Fixture(Path root) throws IOException {
        this.root = Files.createDirectories(root).toRealPath();
    }

    static Fixture empty(Path folder) throws IOException {
        return new Fixture(folder.resolve("project"));
    }

    /** A copy of a project in {@code fixtures}, with the POM that those inherit from. */
    static Fixture named(String name, Path folder) throws IOException {
        Files.copy(Path.of("fixtures/pom.xml"), folder.resolve("pom.xml"));
        return empty(folder).copy(Path.of("fixtures", name));
    }

    static Fixture example(String name, Path folder) throws IOException {
        Path example = CHECKOUT.resolve("examples").resolve(name);
        return empty(folder).copy(example);
    }

    private Fixture copy(Path from) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String path = from.relativize(file).toString();
                if (!path.startsWith("target") && !path.startsWith(".")) {
                    write(path, Files.readAllBytes(file));
                }
            }
        }
        return this;
    }

    /** Describes Maven's usual folders by options, with JUnit 5. That is quicker than asking Maven. */
    Fixture withoutMaven() {
        return with("--source", "src/main/java", "--test-source", "src/test/java", "--class-path", junitJars())
                .with("--jvm-arg=-XX:TieredStopAtLevel=1");
    }

    static String junitJars() {
        return jars("junit-(jupiter|platform)|opentest4j|apiguardian");
    }

    /** Those of this JVM's class path whose names have the pattern in them, as a class path. */
    static String jars(String pattern) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(" + pattern + ")[^/]*\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    Fixture inModule(String name) throws IOException {
        return new Fixture(root.resolve(name));
    }

    /** A copy with all that Barbell has stored, as on another machine. */
    Fixture copyTo(Path folder) throws IOException {
        Fixture copy = empty(folder).with(options.toArray(String[]::new));
        FileUtils.copyDirectory(root.toFile(), copy.root.toFile());
        return copy;
    }

    /** Replaces some text in the one file of this name. */
    Fixture edit(String name, String from, String to) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            Path file = files.filter(
                            each -> each.endsWith(name) && !each.toString().contains("target"))
                    .collect(MoreCollectors.onlyElement());
            assertThat(file).content().contains(from);
            Files.writeString(file, Files.readString(file).replace(from, to));
        }
        return this;
    }

    /** The methods' names of the tests that the changes affect, sorted. */
    String affected() throws IOException {
        return new ProjectSession(root)
                .storedAnalysis(Progress.SILENT).orElseThrow().order(OrderRequest.USUAL).tests().stream()
                        .filter(RankedTest::isAffected)
                        .map(RankedTest::getMethodName)
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    /** The methods' names of the tests in a run's JSON, sorted. */
    static String ran(JsonObject run) {
        return methodsIn(Result.rows(run, "tests", "id").stream());
    }

    static String failed(JsonObject run) {
        return methodsIn(Result.rows(run, "tests", "outcome", "id").stream().filter(row -> row.startsWith("failed")));
    }

    private static String methodsIn(Stream<String> ids) {
        return ids.map(id -> id.replaceFirst(".*#", "")).sorted().collect(Collectors.joining(" "));
    }

    JsonObject run(int expectedCode, String... arguments) throws IOException, InterruptedException {
        return barbell("run", inJson(arguments)).json(expectedCode);
    }

    Fixture with(String... further) {
        options.addAll(List.of(further));
        return this;
    }

    Fixture git(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.org",
                "-c",
                "commit.gpgsign=false",
                "-c",
                "protocol.file.allow=always"));
        command.addAll(List.of(arguments));
        new Execution(command, root).result().text(0);
        return this;
    }

    Fixture commit() throws IOException, InterruptedException {
        return git("add", "--all").git("commit", "--message", "A change");
    }

    Fixture inHeapOf(String size) {
        heap = size;
        return this;
    }

    Path path(String name) {
        return root.resolve(name);
    }

    Fixture write(String path, byte[] content) throws IOException {
        Files.createDirectories(path(path).getParent());
        Files.write(path(path), content);
        return this;
    }

    Fixture write(String path, String text) throws IOException {
        return write(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Fixture mainClass(String name, String members) throws IOException {
        return write("src/main/java/app/" + name + ".java", "package app; class " + name + " {\n" + members + "}");
    }

    Fixture testClass(String name, String members) throws IOException {
        return write(
                "src/test/java/app/" + name + ".java",
                "package app; import org.junit.jupiter.api.*; class " + name + " {\n" + members + "}");
    }

    List<String> commandLine(String command, String... arguments) throws IOException {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xlog:disable",
                "-Xmx" + heap,
                SharedClasses.jvmOption(),
                "-jar",
                CHECKOUT.resolve("bundles/dev.barbell.cli/target/barbell.jar").toString(),
                command,
                root.toString()));
        line.addAll(options);
        line.addAll(List.of(arguments));
        return line;
    }

    Execution start(String command, String... arguments) throws IOException {
        return new Execution(commandLine(command, arguments), root);
    }

    Result barbell(String command, String... arguments) throws IOException, InterruptedException {
        return start(command, arguments).result();
    }

    /** For a command that takes no options about the build. */
    Result bare(String command, String... arguments) throws IOException, InterruptedException {
        return new Fixture(root).barbell(command, arguments);
    }

    /** The JSON of a command that must succeed. */
    JsonObject json(String command, String... arguments) throws IOException, InterruptedException {
        return barbell(command, inJson(arguments)).json(0);
    }

    private static String[] inJson(String... arguments) {
        return Stream.concat(Stream.of("--format", "json"), Stream.of(arguments))
                .toArray(String[]::new);
    }

    /** The counts of {@code mvn test}, summed over the modules. */
    ExecutionCounts surefireCounts(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mvn", "-B", "test", "-Dmaven.test.failure.ignore"));
        command.addAll(List.of(arguments));
        String output = new Execution(command, root).result().out();
        return Pattern.compile("(?m)Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: (\\d+)(, Flakes.*)?$")
                .matcher(output)
                .results()
                .map(line -> new ExecutionCounts(number(line, 1), number(line, 2) + number(line, 3), number(line, 4)))
                .reduce(ExecutionCounts::plus)
                .orElseThrow(() -> new AssertionError(output));
    }

    private static int number(MatchResult line, int group) {
        return Integer.parseInt(line.group(group));
    }

    Recorded recorded() throws IOException {
        return new Recorded(new Store(root).read().orElseThrow());
    }

    /** Skips the calling test if the variable that names that JDK is not set. */
    static String jdk(int version) {
        String home = System.getenv("JAVA" + version + "_HOME");
        assumeTrue(home != null, "JAVA" + version + "_HOME is not set");
        return home;
    }
}
