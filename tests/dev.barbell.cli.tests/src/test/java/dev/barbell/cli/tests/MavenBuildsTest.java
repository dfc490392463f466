package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.ExecutionCounts;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenBuildsTest {
    @TempDir
    private Path folder;

    @Test
    @Tag("slow")
    void aMinimumOfCoverageInTheTestPhaseIsPartOfTheVerdict() throws Exception {
        Fixture project = Fixture.named("plain", folder)
                .edit("pom.xml", "</project>", """
                <build><plugins><plugin><groupId>org.jacoco</groupId>
                  <artifactId>jacoco-maven-plugin</artifactId><version>0.8.13</version>
                  <configuration><append>false</append><rules><rule><limits><limit>
                    <counter>METHOD</counter><value>MISSEDCOUNT</value><maximum>1</maximum>
                  </limit></limits></rule></rules></configuration>
                  <executions>
                    <execution><goals><goal>prepare-agent</goal></goals></execution>
                    <execution><id>minimum</id><phase>test</phase><goals><goal>check</goal></goals></execution>
                  </executions>
                </plugin></plugins></build></project>
                """)
                .mainClass("Sums", "static int two() { return 2; }")
                .testClass("SumsTest", "@Test void two() { Sums.two(); }");
        // Only the constructor is missed.
        project.run(0);

        project.edit("Sums.java", "static int", "static void unused() {} static int");
        assertThat(project.barbell("run", "--affected").text(1)).contains("Coverage checks have not been met");
        assertThat(project.barbell("run", "--test", "two").text(0))
                .contains("JaCoCo's check of the coverage did not run");

        project.edit("SumsTest.java", "Sums.two();", "Sums.two(); Sums.unused();")
                .run(0, "--affected");
    }

    @Test
    @Tag("slow")
    void aModuleThatMustHaveTestsFailsWithoutItsLastOne() throws Exception {
        Fixture project = Fixture.named("modules", folder)
                .edit(
                        "prices/pom.xml",
                        "</project>",
                        "<properties><failIfNoTests>true</failIfNoTests></properties></project>");
        project.json("record");
        project.run(0, "--affected");

        project.edit("TaxTest.java", "@Test", "");

        assertThat(project.barbell("run", "--affected").text(1)).contains("No tests were executed");
        project.run(1, "--affected");
    }

    @Test
    @Tag("slow")
    void aModuleThatTheBuildDropsLeavesNoWarningOfChanges() throws Exception {
        Fixture project = Fixture.named("modules", folder);
        project.json("record");

        project.edit("project/pom.xml", "<module>checks</module>", "").run(0, "--affected");

        assertThat(project.barbell("rank").text(0)).doesNotContain("changed since the recording");
        assertThat(project.barbell("coverage", "--lcov", "../lcov.info").text(0))
                .doesNotContain("Run the affected");
        project.edit("project/pom.xml", "</modules>", "<module>checks</module></modules>")
                .edit("checks/src/test/java/shop/SmokeTest.java", "starts()", "begins()");
        assertThat(project.barbell("coverage", "--fail-under", "0").text(1)).contains("the build has changed");
        assertThat(Fixture.ran(project.run(0, "--affected"))).contains("begins");
    }

    @Test
    void surefiresSettingsAndOtherAgentsCarryOver() throws Exception {
        Fixture project = Fixture.named("surefire", folder);

        JsonObject record = project.json("record");

        assertThat(project.recorded().outcomes())
                .containsExactlyInAnyOrder(
                        "SettingsTest#argLine passed",
                        "SettingsTest#propertiesAndEnvironment passed",
                        "SettingsTest#workingDirectory passed",
                        "SettingsTest#flaky flaky",
                        "MocksTest#inlineMock passed",
                        "MocksTest#spy passed",
                        "MocksTest#staticMock passed");
        assertThat(project.recorded().entries("MocksTest#spy")).containsKey("Greeter.greet");
        assertThat(project.path("target/jacoco.exec")).doesNotExist();
        assertThat(record.get("notes").toString()).contains("Failsafe");
        assertThat(Result.executions(record)).isEqualTo(project.surefireCounts());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 17})
    void lombokWorksAndGeneratedCodeIsLeftOut(int level) throws Exception {
        Fixture project = Fixture.named("generated", folder).with("--maven-arg=-Dmaven.compiler.release=" + level);

        JsonObject record = project.json("record");

        assertThat(Result.executions(record)).isEqualTo(new ExecutionCounts(1, 0, 0));
        assertThat(record.getAsJsonArray("uninstrumented")).isEmpty();
        assertThat(record.getAsJsonArray("unresolved")).isEmpty();
        assertThat(project.recorded().recording().program().methods())
                .extracting(method -> ShortNames.ofMethod(method.key()))
                .containsExactlyInAnyOrder(
                        "Checkout.total", "Checkout.sample", "Item.cost", "Item$Size (static initializer)");
        assertThat(project.recorded().calls("CheckoutTest#totals")).contains("Checkout.total > Item.cost");
    }

    @Test
    void modulesAreOneProgramOnTheModulePath() throws Exception {
        Fixture project = Fixture.named("modules", folder);

        assertThat(Result.rows(project.json("risk"), "edges", "from", "to", "weight"))
                .containsExactlyInAnyOrder("shop.Till prices.Tax 2", "prices.Tax shop.Till 1");
        assertThat(project.recorded().calls("TillTest#addsTax")).contains("Till.total > Tax.on");
        assertThat(Result.rows(project.run(0, "--strategy=ri-tcp"), "tests", "id", "outcome"))
                .containsExactly(
                        "shop.TillTest#addsTax passed",
                        "prices.TaxTest#isInItsModule passed",
                        "checks:shop.SmokeTest#starts passed",
                        "shop:shop.SmokeTest#starts passed");
    }

    @Test
    @Tag("slow")
    void testsThatRunInMavensOwnJvmGetNoneOfTheSettingsForForks() throws Exception {
        Fixture project = Fixture.named("surefire", folder)
                .with("--maven-arg=-DforkCount=0", "--maven-arg=-Dtest=SettingsTest#argLine+prop*");

        assertThat(Result.executions(project.json("record")))
                .isEqualTo(new ExecutionCounts(2, 2, 0))
                .isEqualTo(project.surefireCounts("-DforkCount=0", "-Dtest=SettingsTest#argLine+prop*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-DforkCount=2", "-DreuseForks=false"})
    @Tag("slow")
    void forksAreAsTheBuildAsks(String setting) throws Exception {
        String test = "@Test void notes() throws Exception { One.one(); java.nio.file.Files.createFile("
                + "java.nio.file.Path.of(ProcessHandle.current().pid() + \".pid\")); }";
        Fixture project = Fixture.example("flows", folder)
                .with("--maven-arg=" + setting)
                .mainClass("One", "static int one() { return 1; }")
                .testClass("ATest", test)
                .testClass("BTest", test)
                .with("--maven-arg=-Dtest=ATest,BTest");

        assertThat(Result.executions(project.json("record"))).isEqualTo(new ExecutionCounts(2, 0, 0));
        assertThat(project.path("").toFile().list((parent, name) -> name.endsWith(".pid")))
                .hasSize(2);
        assertThat(project.recorded().entries("BTest#notes")).containsOnlyKeys("One.one");
    }
}
