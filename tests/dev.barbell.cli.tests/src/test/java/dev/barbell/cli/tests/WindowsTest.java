package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The command line and Maven on a JDK for Windows, under Wine, with spaces in every path. */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "WINDOWS_JAVA_HOME", matches = ".+")
class WindowsTest {
    private static final Path JDK = Path.of(String.valueOf(System.getenv("WINDOWS_JAVA_HOME")));

    @TempDir
    private Path folder;

    private record Ended(int code, String output) {}

    private static String onWindows(Path path) {
        return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
    }

    /** Wine 8 cannot run Maven's own script. */
    private void writeMavenScript(Path tools) throws IOException {
        Path maven = Path.of(System.getProperty("maven.home"));
        try (Stream<Path> boot = Files.list(maven.resolve("boot"))) {
            Files.writeString(
                    tools.resolve("mvn.cmd"),
                    "@\"%s\" -XX:TieredStopAtLevel=1 -cp \"%s\" \"-Dclassworlds.conf=%s\" \"-Dmaven.home=%s\" -Dmaven.multiModuleProjectDirectory=. org.codehaus.plexus.classworlds.launcher.Launcher -o \"-Dmaven.repo.local=%s\" %%*\r\n"
                            .formatted(
                                    onWindows(JDK.resolve("bin/java.exe")),
                                    onWindows(
                                            boot.filter(file -> file.toString().endsWith(".jar"))
                                                    .findFirst()
                                                    .orElseThrow()),
                                    onWindows(maven.resolve("bin/m2.conf")),
                                    onWindows(maven),
                                    onWindows(Path.of(System.getProperty("user.home"), ".m2", "repository"))));
        }
    }

    private Ended barbell(Path tools, String... arguments) throws IOException, InterruptedException {
        Path output = folder.resolve("output.txt");
        List<String> command = new ArrayList<>(List.of(
                "wine",
                JDK.resolve("bin/java.exe").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                onWindows(tools.resolve("barbell.jar"))));
        command.addAll(List.of(arguments));
        ProcessBuilder wine =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        wine.environment().keySet().removeAll(List.of("JAVA_HOME", "XDG_CACHE_HOME"));
        wine.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        folder.resolve("wine").toString(),
                        "WINEDEBUG",
                        "-all",
                        "WINEDLLOVERRIDES",
                        "mscoree,mshtml=",
                        "WINEPATH",
                        onWindows(tools)));
        return new Ended(wine.start().waitFor(), Files.readString(output, StandardCharsets.ISO_8859_1));
    }

    @Test
    void recordsRunsAndExitsAsElsewhere() throws Exception {
        Path tools = Files.createDirectories(folder.resolve("Program Files"));
        Files.copy(
                Fixture.CHECKOUT.resolve("bundles/dev.barbell.cli/target/barbell.jar"), tools.resolve("barbell.jar"));
        writeMavenScript(tools);
        Fixture project = Fixture.example("lending", folder.resolve("My Projects"));
        // The Maven under Wine is offline, so this one fetches what it needs.
        int tests = project.json("record").get("tests").getAsInt();
        FileUtils.deleteDirectory(project.path(".barbell").toFile());
        FileUtils.deleteDirectory(project.path("target").toFile());
        String root = onWindows(project.path(""));

        assertEnds(barbell(tools, "record", root), 0, "Recorded " + tests + " tests.* 0 failed");
        assertEnds(barbell(tools, "run", "--affected", root), 0, "No test ran");

        project.edit("DailyFine.java", "return ", "return 1 + ");
        assertEnds(barbell(tools, "run", "--affected", root), 1, "[1-9]\\d* failed");

        project.edit("DailyFine.java", "return 1 + ", "return ; ");
        assertEnds(barbell(tools, "run", root), 2, "does not compile");
    }

    private static void assertEnds(Ended ended, int code, String pattern) {
        assertThat(ended.output()).containsPattern(pattern);
        assertThat(ended.code()).as(ended.output()).isEqualTo(code);
    }
}
