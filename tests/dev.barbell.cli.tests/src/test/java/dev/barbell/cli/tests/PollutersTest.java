package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A slow test that uses what an earlier one leaves changed is not run alone first. */
@Tag("slow")
class PollutersTest {
    @Test
    void aSlowTestRunsOnceAndAfterItsPolluter(@TempDir Path folder, @TempDir Path outside) throws Exception {
        Path runs = Files.createFile(outside.resolve("runs"));
        Fixture project = Fixture.empty(folder)
                .withoutMaven()
                .mainClass("Counter", "static int count; static int next() { return ++count; }")
                .testClass("AFirstTest", "@Test void warmsUp() {}")
                .testClass("EarlyTest", "@Test void early() { Counter.next(); }")
                .testClass("LateTest", """
                        @Test void late() throws Exception {
                            Thread.sleep(6000);
                            try (var out = new java.io.FileOutputStream("%s", true)) { out.write(1); }
                            org.junit.jupiter.api.Assertions.assertEquals(2, Counter.next());
                        }""".formatted(runs));
        assertThat(project.json("record").get("failed").getAsInt()).isZero();

        project.edit("LateTest.java", "assertEquals(2", "assertEquals(1");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("late");
        assertThat(runs).as("one byte for the recording, and one for the run").hasSize(2);
    }

    @Test
    void aNewTestThatHasFailedAfterItsPolluterIsNotClearedAlone(@TempDir Path folder) throws Exception {
        Fixture project = Fixture.empty(folder)
                .mainClass("Counter", "static int count; static int next() { return ++count; }")
                .testClass("EarlyTest", "@Test void early() { Counter.next(); }")
                .withoutMaven();
        project.json("record");
        project.testClass(
                "LateTest", "@Test void late() { org.junit.jupiter.api.Assertions.assertEquals(1, Counter.next()); }");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("late");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("late");
    }

    @Test
    @Tag("slow")
    void aFileThatOneModuleLeavesBreaksATestOfTheNext(@TempDir Path folder) throws Exception {
        Fixture project = Fixture.named("modules", folder)
                .write("prices/src/test/java/prices/LockTest.java", """
                    package prices;
                    class LockTest {
                        @org.junit.jupiter.api.Test void locks() throws Exception {
                            if (1 > 2) { java.nio.file.Files.writeString(java.nio.file.Path.of("../lock"), ""); }
                        }
                    }
                    """)
                .write("shop/src/test/java/shop/FreeTest.java", """
                    package shop;
                    class FreeTest {
                        @org.junit.jupiter.api.Test void isFree() throws Exception {
                            java.nio.file.Path lock = java.nio.file.Path.of("../lock");
                            org.junit.jupiter.api.Assertions.assertFalse(java.nio.file.Files.deleteIfExists(lock));
                        }
                    }
                    """);
        project.json("record");
        project.edit("LockTest.java", "1 > 2", "2 > 1");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("isFree");
        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("isFree");
        assertThat(Fixture.failed(project.run(1))).isEqualTo("isFree");
        assertThat(Result.rows(project.json("why"), "failures", "cause", "polluter"))
                .containsExactly("order prices.LockTest#locks");
    }
}
