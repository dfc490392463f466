package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven's test phase may do more than run a module's own tests. */
@Tag("slow")
class TestPhaseTest {
    private Fixture project;

    @BeforeEach
    void runFromClean(@TempDir Path folder) throws Exception {
        project = Fixture.named("test-phase", folder);
        assertThat(Fixture.ran(project.run(0))).isEqualTo("agrees publishes");
    }

    @Test
    void aCheckerThatIsBoundToItFailsTheRun() throws Exception {
        project.edit("Api.java", "class Api", "import java.io.*; class Api");

        assertThat(project.barbell("run", "--affected").text(1))
                .contains("AvoidStarImport")
                .doesNotContain("does not compile", "it is new", "has passed");
    }

    @Test
    void whatOneModulesTestsWriteForAnotherReachesThatOnesTests() throws Exception {
        assertThat(Fixture.failed(project.edit("Api.java", "v1", "v2").run(1, "--affected")))
                .isEqualTo("agrees");
    }
}
