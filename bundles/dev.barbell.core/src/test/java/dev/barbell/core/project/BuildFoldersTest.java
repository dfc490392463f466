package dev.barbell.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildFoldersTest {
    @TempDir
    private Path top;

    private Path write(String file, String text) throws IOException {
        Path folder = Files.createDirectories(top.resolve(file).getParent());
        Files.writeString(top.resolve(file), text);
        return folder;
    }

    @Test
    void aMavenModuleHasItsArtifactIdAndItsGroupWhereTwoShareOne() throws IOException {
        write("pom.xml", "<project><modules><module>a</module><module>b/pom.xml</module></modules></project>");
        Path a = write(
                "a/pom.xml",
                "<project><parent><groupId>up</groupId><artifactId>p</artifactId></parent><artifactId>core</artifactId></project>");
        Path b = write(
                "b/pom.xml",
                "<project><parent><groupId>up</groupId></parent><groupId>own</groupId><artifactId>core</artifactId></project>");
        Path unlisted = write("c/pom.xml", "<project/>");

        assertThat(BuildFolders.topOf(b)).isEqualTo(top);
        assertThat(BuildFolders.topOf(unlisted)).isEqualTo(unlisted);
        assertThat(BuildFolders.moduleName(a, List.of(a))).contains("core");
        assertThat(BuildFolders.moduleName(a, List.of(a, b))).contains("up.core");
        assertThat(BuildFolders.moduleName(b, List.of(a, b))).contains("own.core");
    }

    @Test
    void aParentBetweenAModuleAndTheTopIsOneOfItsScripts() throws IOException {
        write("pom.xml", "<project/>");
        write("services/pom.xml", "<project/>");
        BuildScripts scripts = BuildScripts.ofModules(List.of(write("services/a/pom.xml", "<project/>")), top);
        assertThat(scripts.changed()).isEmpty();

        write("services/pom.xml", "<project><properties/></project>");

        assertThat(scripts.changed()).contains(top.resolve("services/pom.xml"));
    }

    @Test
    void aGradleSubprojectHasItsPath() throws IOException {
        write("settings.gradle.kts", "include(\"libs:io\")");
        Path io = write("libs/io/build.gradle", "");

        assertThat(BuildFolders.topOf(io)).isEqualTo(top);
        assertThat(BuildFolders.moduleName(io, List.of(io))).contains("libs.io");
        assertThat(BuildFolders.moduleName(top, List.of(io))).isEmpty();
    }
}
