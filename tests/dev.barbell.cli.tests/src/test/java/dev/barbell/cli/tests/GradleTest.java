package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleTest {
    @Test
    void gradleSaysWhichTestsRunAndHow(@TempDir Path folder) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(bin -> Files.exists(Path.of(bin, "gradle"))),
                "Gradle is not on the PATH");
        Fixture project = Fixture.named("gradle", folder)
                .with("--gradle-arg=--no-daemon", "--gradle-arg=-Pjunit=" + Fixture.junitJars());

        project.json("record");

        assertThat(project.recorded().outcomes())
                .containsExactlyInAnyOrder("CurrencyTest#isSetByTheBuild passed", "TillChecks#addsTax passed");
        assertThat(project.recorded().calls("TillChecks#addsTax")).contains("Till.total > Tax.on");
        assertThat(project.edit("Tax.java", "cents / 5", "cents /")
                        .barbell("run")
                        .refusal())
                .contains("does not compile", "Tax.java:");
    }
}
