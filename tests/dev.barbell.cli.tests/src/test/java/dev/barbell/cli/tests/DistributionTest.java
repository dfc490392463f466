package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.source.compiler.JdkTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistributionTest {
    @Test
    void theArchiveWorksWhereverItIsUnpacked(@TempDir Path folder) throws Exception {
        Path home = Files.createDirectory(folder.resolve("my tools #1"));
        new Execution(
                        List.of(
                                JdkTool.in(Path.of(System.getProperty("java.home")), "jar")
                                        .toString(),
                                "xf",
                                Fixture.CHECKOUT
                                        .resolve("releng/dev.barbell.archive/target/barbell.zip")
                                        .toString()),
                        home)
                .result()
                .text(0);
        Path link = Files.createSymbolicLink(folder.resolve("barbell"), home.resolve("barbell/bin/barbell"));

        JsonObject ranking = new Execution(
                        List.of(
                                "bash",
                                link.toString(),
                                "rank",
                                "barbell/examples/lamp",
                                "--format",
                                "json",
                                "--source",
                                "src/main/java",
                                "--test-source",
                                "src/test/java",
                                "--class-path",
                                Fixture.junitJars()),
                        home)
                .result()
                .json(0);

        assertThat(Result.rows(ranking, "tests", "id")).contains("lamp.LampTest#twoPressesLeaveItDark");
        assertThat(new Execution(
                                List.of(
                                        "bash",
                                        "-c",
                                        "source barbell/completion/barbell.bash; COMP_WORDS=(barbell red); COMP_CWORD=1; COMP_LINE='barbell red'; _complete_barbell; echo ${COMPREPLY[*]}"),
                                home)
                        .result()
                        .text(0))
                .isEqualTo("redundant\n");
        assertThat(home.resolve("barbell/bin/barbell.cmd")).content().contains("\r\n");
        assertThat(home.resolve("barbell/docs/licences.md")).exists();
    }

    @Test
    void everyLibraryHasItsLicenceListed() throws IOException {
        Path bundles = Fixture.CHECKOUT.resolve("bundles");
        List<String> groups = Stream.concat(
                        matches(
                                "(?m)^\\s+([\\w.-]+):\\S+:jar:",
                                bundles.resolve("dev.barbell.cli/target/libraries.txt")),
                        matches("<groupId>(.*?)<", bundles.resolve("dev.barbell.core/pom.xml")))
                .filter(group -> !group.equals("dev.barbell"))
                .toList();

        assertThat(groups).contains("info.picocli", "org.pitest");
        assertThat(matches("`(.*?)`", Fixture.CHECKOUT.resolve("docs/licences.md")))
                .containsAll(groups);
    }

    private static Stream<String> matches(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1));
    }
}
