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
