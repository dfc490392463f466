package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a real build shows: its output, its launch and its order. */
class BuildChangesTest {
    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              <parent><groupId>fixtures</groupId><artifactId>parent</artifactId><version>1</version></parent>
              <artifactId>shop</artifactId>
              <description>A shop</description>
              <dependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
                  <version>${junit.version}</version>
                </dependency>
                <dependency>
                  <groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId>
                  <version>3.17.0</version>
                </dependency>
              </dependencies>
              <build><plugins><plugin>
                <artifactId>maven-surefire-plugin</artifactId>
                <configuration><runOrder>alphabetical</runOrder></configuration>
              </plugin></plugins></build>
            </project>""";

    private Fixture project;

    @BeforeEach
    void record(@TempDir Path folder) throws Exception {
        Files.copy(Path.of("fixtures/pom.xml"), folder.resolve("pom.xml"));
        project = Fixture.empty(folder)
                .write("pom.xml", POM)
                .write("src/main/resources/greeting.txt", "hello")
                .write("src/main/resources/unread.txt", "spare")
                .mainClass("Shop", """
                        static String price(double sum) { return String.format("%.1f", sum); }
                        static int rate = 19;
                        static String label(String name) { return org.apache.commons.lang3.StringUtils.capitalize(name); }""")
                .testClass(
                        "AFirstTest",
                        "@Test void first() { /* nothing */ Assertions.assertEquals(\"Tea\", Shop.label(\"tea\")); }")
                .testClass("PriceTest", """
                        @Test void price() { Assertions.assertEquals("1.5", Shop.price(1.5)); }
                        @Test void rate() { Assertions.assertEquals(19, Shop.rate); }
                        @Test void mode() { Assertions.assertNull(System.getProperty("mode")); }
                        @Test void variable() { Assertions.assertNull(System.getenv("SHOP_MODE")); }
                        @Test void greets() throws Exception {
                            Assertions.assertEquals('h', Shop.class.getResourceAsStream("/greeting.txt").read());
                        }""");
        project.run(0);
    }

    @Test
    void aBuildFileSelectsOnlyByWhatItChangesOfTheOutputOrTheLaunch() throws Exception {
        project.edit("unread.txt", "spare", "unused").edit("pom.xml", "A shop", "The shop");
        assertThat(project.affected()).isEqualTo("first greets mode price rate variable");
        assertThat(Fixture.ran(project.run(0, "--affected"))).isEmpty();
        assertThat(project.affected()).isEmpty();
        assertThat(project.edit("greeting.txt", "hello", "bye").affected()).isEqualTo("greets");

        project.edit("pom.xml", "3.17.0", "3.18.0").edit("pom.xml", "</runOrder>", """
                </runOrder>
                <systemPropertyVariables><mode>strict</mode></systemPropertyVariables>
                <environmentVariables><SHOP_MODE>strict</SHOP_MODE></environmentVariables>""");
        JsonObject run = project.run(1, "--affected");

        assertThat(Fixture.ran(run)).isEqualTo("first greets mode variable");
        assertThat(Fixture.failed(run)).isEqualTo("greets mode variable");
    }

    @Test
    void whatATestNewlyLeavesChangedReachesTheTestsAfterIt() throws Exception {
        project.edit("AFirstTest.java", "/* nothing */", "java.util.Locale.setDefault(java.util.Locale.GERMANY);");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("price");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("price");

        project.edit("AFirstTest.java", "GERMANY", "UK").run(0, "--affected");
        assertThat(Fixture.ran(
                        project.edit("Shop.java", "(name)", "(name.trim())").run(0, "--affected")))
                .isEqualTo("first");
    }

    @Test
    void soDoesAStaticFieldOfTheMainCode() throws Exception {
        project.edit("AFirstTest.java", "/* nothing */", "Shop.rate = 7;");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("rate");
    }

    @Test
    void anEditThatTheBuildHasNotCompiledCountsOnceItHas() throws Exception {
        Path test = project.path("src/test/java/app/AFirstTest.java");
        FileTime saved = Files.getLastModifiedTime(test);
        project.edit("AFirstTest.java", "Tea", "TEA");
        Files.setLastModifiedTime(test, saved);
        project.run(0);
        FileUtils.deleteDirectory(project.path("target").toFile());

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("first");
    }

    @Test
    void anEditDuringTheBuildCountsAtTheNextRun() throws Exception {
        project.edit("pom.xml", "</plugins>", """
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId><version>3.1.0</version>
          <executions><execution>
            <phase>process-test-classes</phase><goals><goal>run</goal></goals>
            <configuration><target>
              <echo file="../starts" append="true">x</echo>
              <replace file="src/test/java/app/AFirstTest.java" token="Tea" value="TEA"/>
            </target></configuration>
          </execution></executions>
        </plugin></plugins>""");

        project.run(0, "--affected");

        assertThat(project.path("../starts"))
                .as("the Maven that compiles also runs the tests")
                .hasContent("x");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("first");
    }

    @Test
    void aParentPomSelectsByWhatItChangesOfTheLaunch() throws Exception {
        Path parent = project.path("../pom.xml");
        Files.writeString(parent, Files.readString(parent).replace("</argLine>", " -Dmode=strict</argLine>"));

        assertThat(Fixture.ran(project.run(1, "--affected"))).isEqualTo("mode");
    }

    @Test
    void theReportsOfManyClassesMakeNoTestAReaderOfEveryProperty(@TempDir Path other) throws Exception {
        Fixture many = Fixture.named("changes", other).write(".mvn/maven.config", "-Dmode=lax");
        for (int i = 0; i < 30; i++) {
            many.testClass("Plain" + i + "Test", "@Test void plain() {}");
        }
        many.testClass(
                "ModeTest", "@Test void mode() { assert System.getProperties().get(\"mode\").equals(\"lax\"); }");
        many.json("record");

        many.write(".mvn/maven.config", "-Dmode=strict");

        assertThat(Fixture.ran(many.run(1, "--affected"))).isEqualTo("mode");
    }

    @Test
    void aFixThatPassedWithoutProbesDoesNotClearTheFaultyCode() throws Exception {
        project.edit("Shop.java", "%.1f", "%.2f").run(1);
        project.edit("Shop.java", "%.2f", "%.1f").run(0, "--no-record");

        assertThat(Fixture.failed(project.edit("Shop.java", "%.1f", "%.2f").run(1, "--affected")))
                .isEqualTo("price");
    }

    @Test
    void anExtensionThatRegistersItselfSelectsTheTestsThatItServes() throws Exception {
        project.write(
                        "src/test/resources/junit-platform.properties",
                        "junit.jupiter.extensions.autodetection.enabled=true")
                .write("src/test/resources/META-INF/services/org.junit.jupiter.api.extension.Extension", "app.Rates")
                .write("src/test/java/app/Rates.java", """
        package app;
        import org.junit.jupiter.api.extension.*;
        public class Rates implements BeforeEachCallback {
            public void beforeEach(ExtensionContext context) { Shop.rate = 19; }
        }""")
                .run(0);

        assertThat(Fixture.failed(project.edit("Rates.java", "19", "7").run(1, "--affected")))
                .isEqualTo("rate");
    }

    @Test
    void aRedundantTestRunsWhenItsLaunchHasChanged() throws Exception {
        project.testClass("SameTest", """
                @Test void one() { Shop.price(1); }
                @Test void two() { Shop.price(2); Assertions.assertNull(System.getProperty("strict")); }
                """).run(0);
        assertThat(Fixture.ran(project.run(0, "--skip-redundant"))).doesNotContain("two");

        assertThat(Fixture.failed(project.run(1, "--skip-redundant", "--maven-arg=-Dstrict=true")))
                .isEqualTo("two");
    }
}
