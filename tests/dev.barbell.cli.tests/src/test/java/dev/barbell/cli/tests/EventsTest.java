package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.Trace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected figures are those that docs/events.md works out for the circular queue. */
class EventsTest {
    private static Fixture queue;

    @TempDir
    private Path folder;

    @BeforeAll
    static void record(@TempDir Path home) throws Exception {
        queue = Fixture.example("queue", home).withoutMaven();
        queue.json("record", "--states");
    }

    /** Each test in order, with its factors' values before scaling. */
    static List<String> factors(JsonObject ranking) {
        return ranking.getAsJsonArray("tests").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(test -> test.get("id").getAsString().replaceFirst(".*#", "") + " "
                        + String.join(" ", rows(test, "factors", "value"))
                                .replaceAll("\\.0+(?= |$)|(?<=\\.\\d\\d)0+(?= |$)", ""))
                .toList();
    }

    private static List<EntryCalls> entries(Fixture project) throws IOException {
        return project.recorded().recording().tests().stream()
                .flatMap(test -> test.coverage().traces())
                .map(Trace::entries)
                .toList();
    }

    @Test
    void everyFactorIsAsWorkedOutAndASecondRecordingAgrees() throws Exception {
        JsonObject ranking = queue.json("rank", "--strategy", "mfwa");

        assertThat(factors(ranking))
                .containsExactly(
                        "wraps 63 8.75 6 203", "full 29 8.75 2 125", "clears 43 3.75 3 67", "empty 39 1.25 1 39");
        assertThat(rows(ranking, "tests", "weight")).containsExactly("10.000000", "6.023536", "4.852901", "2.801724");
        assertThat(ranking.get("notes").toString()).contains("a mean of 4 factors");
        Fixture again = queue.copyTo(folder);
        again.json("record", "--states");
        assertThat(entries(again)).isEqualTo(entries(queue));
    }

    @Test
    void aTestsRepeatedStatesAndAClasssMissingPairsAreListed() throws Exception {
        assertThat(rows(queue.json("events", "--test", "wraps"), "events", "event", "state", "repeated", "shared"))
                .containsExactly(
                        "new Ring 1 false true",
                        "Ring.offer 2 false true",
                        "Ring.poll 3 false true",
                        "Ring.offer 4 false false",
                        "Ring.poll 1 true true");
        assertThat(queue.barbell("events", "--scope", "Ring").text(0))
                .containsSubsequence(
                        "5 of 9 pairs",
                        "nothing calls clear after poll, which writes size",
                        "nothing calls poll after clear",
                        "offer after clear",
                        "clear after clear");
    }

    @Test
    void onlyTheTestsOwnCallsAreEventsAndARunKeepsTheStates() throws Exception {
        Fixture project = queue.copyTo(folder)
                .mainClass("Part", "Part(int size) {} static int size() { return 1; }")
                .write("src/main/java/app/Whole.java", """
                        package app;
                        class Whole extends Part {
                            static final Object SHARED = new Part(0);
                            static int made;
                            final Part own = new Part(2);
                            Object self = this;
                            Whole() { super(Part.size()); }
                            void fail() { made++; self.toString().charAt(-1); }
                            static void count() { made++; }
                        }
                        """)
                .testClass("WholeTest", """
                        @Test void builds() {
                            new Part(3);
                            Assertions.assertThrows(RuntimeException.class, new Whole()::fail);
                            Whole.count();
                            Whole.count();
                        }
                        """);

        project.run(0, "--refresh");

        assertThat(rows(project.json("events", "--test", "builds"), "events", "event", "state"))
                .containsExactly("new Part 1", "new Whole 2", "Whole.fail 2", "Whole.count 3", "Whole.count 4");
    }

    @Test
    void aRecordingInFormat4OpensWholeWithItsMutants() throws Exception {
        Fixture project = Fixture.example("queue", folder);
        FileUtils.copyDirectory(new File("formats/4"), project.path(".barbell").toFile());

        assertThat(factors(project.json("rank", "--strategy", "mfwa"))).containsExactlyElementsOf(MutationTest.FACTORS);
        // A new recording would have the same figures.
        assertThat(project.path(".barbell/recording.gz")).hasSameBinaryContentAs(Path.of("formats/4/recording.gz"));
    }
}
