package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Makes a Maven project of a subject's published sources. */
record SubjectLayout(Subject subject, Path folder) {
    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <groupId>subjects</groupId><artifactId>%s</artifactId><version>1</version>
              <properties>
                <maven.compiler.release>%d</maven.compiler.release>
                <project.build.sourceEncoding>%s</project.build.sourceEncoding>
                <argLine>%s</argLine>
              </properties>
              <dependencies>%s</dependencies>
              <build><plugins>
                <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version>
                  <configuration><proc>none</proc></configuration></plugin>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version><configuration>
                  <includes>%s</includes><excludes>%s</excludes><excludesFile>known-failures.txt</excludesFile>
                </configuration></plugin>
              </plugins></build>
            </project>
            """;

    /** The POM comes last, so a folder that has one is whole. */
    void create() throws IOException, InterruptedException {
        if (Files.exists(folder.resolve("pom.xml"))) {
            return;
        }
        FileUtils.deleteDirectory(folder.toFile());
        Files.createDirectories(folder);
        unpack("sources", "src/main");
        unpack("test-sources", "src/test");
        Files.write(folder.resolve("known-failures.txt"), subject.knownFailures());
        Files.writeString(
                folder.resolve("pom.xml"),
                POM.formatted(
                        subject.name(),
                        subject.release(),
                        subject.encoding(),
                        subject.argLine(),
                        subject.dependencies().stream().map(this::dependency).collect(Collectors.joining()),
                        elements("include", subject.includes()),
                        elements("exclude", subject.excludes())));
    }

    private void unpack(String classifier, String target) throws IOException, InterruptedException {
        try (FileSystem jar = FileSystems.newFileSystem(
                        new SourcesJar(subject.coordinates(), classifier).in(folder.resolveSibling("jars")));
                Stream<Path> entries = Files.walk(jar.getPath(""))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                String name = entry.toString();
                if (!name.matches("META-INF/(maven/.*|MANIFEST.MF)") && !subject.drops(name)) {
                    Path file = folder.resolve(target)
                            .resolve(name.endsWith(".java") ? "java" : "resources")
                            .resolve(name);
                    Files.createDirectories(file.getParent());
                    Files.copy(entry, file);
                }
            }
        }
    }

    /** A dependency must not bring in a released copy of the subject itself. */
    private String dependency(String coordinates) {
        String[] parts = coordinates.split(":", -1);
        String[] own = subject.coordinates().split(":", -1);
        return """
                <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope>
                <exclusions><exclusion><groupId>%s</groupId><artifactId>%s</artifactId></exclusion></exclusions>
                </dependency>
                """.formatted(parts[0], parts[1], parts[2], parts.length > 3 ? parts[3] : "compile", own[0], own[1]);
    }

    private static String elements(String name, List<String> values) {
        return values.stream()
                .map(value -> "<" + name + ">" + value + "</" + name + ">")
                .collect(Collectors.joining());
    }
}
