package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** The figures are those of the worked example in docs/risk.md. */
class WorkedExampleTest {
    private static Fixture flows;
    private static JsonObject ranking;

    @BeforeAll
    static void rankWithNoRecording(@TempDir Path folder) throws Exception {
        flows = Fixture.example("flows", folder);
        ranking = flows.json("rank", "--strategy=ri-tcp");
    }

    @Test
    void ranksByAdditionalRisk() {
        assertThat(rows(ranking, "tests", "id", "risk", "added"))
                .containsExactly(
                        "flows.FlowsTest#cdC 0.700694 0.700694",
                        "flows.FlowsTest#ceB 0.496145 0.341861",
                        "flows.FlowsTest#caC 0.023063 0.023063",
                        "flows.FlowsTest#ceA 0.532126 0.532126",
                        "flows.FlowsTest#ccC 0.154284 0.154284",
                        "flows.FlowsTest#caB 0.000000 0.000000");
        assertThat(rows(ranking, "tests", "reason", "seconds").get(3)).contains("again (pass 2)");
    }

    @Test
    void aBudgetSaysHowMuchOfTheRiskItLeavesUntested(@TempDir Path folder) throws Exception {
        JsonObject run = flows.copyTo(folder).run(0, "--strategy=ri-tcp", "--budget=0.000001s");

        // All but what cdC adds: (0.341861 + 0.023063) / 1.065618.
        assertThat(run.get("notes").toString()).contains("leaves 34% of the suite's risk untested");
    }

    @Test
    void givesTheFactorsOfEveryClassAndEdge() throws Exception {
        JsonObject risk = flows.json("risk");

        assertThat(rows(risk, "classes", "name", "betweenness", "execution", "faultProneness", "consequence", "risk"))
                .containsExactly(
                        "flows.Ce 0.000000 0.202038 0.600000 0.745565 0.090380",
                        "flows.Cd 0.000000 0.202038 0.250000 0.745565 0.037658",
                        "flows.Cc 2.000000 0.397251 0.150000 0.387049 0.023063",
                        "flows.Ca 0.000000 0.152122 0.000000 0.081317 0.000000",
                        "flows.Cb 0.000000 0.046551 0.000000 0.042302 0.000000");
        assertThat(rows(risk, "edges", "from", "to", "weight", "execution", "faultProneness", "consequence", "risk"))
                .containsExactlyInAnyOrder(
                        "flows.Cb flows.Ca 1 0.054903 0.000000 0.042302 0.000000",
                        "flows.Cc flows.Ca 1 0.156175 0.000000 0.120332 0.000000",
                        "flows.Cc flows.Cd 1 0.156175 0.150000 0.653765 0.015315",
                        "flows.Cc flows.Ce 1 0.156175 0.187500 0.653765 0.019144",
                        "flows.Cd flows.Cc 1 0.178715 0.150000 0.653765 0.017526",
                        "flows.Cd flows.Ce 1 0.059572 0.812500 0.837365 0.040530",
                        "flows.Ce flows.Cc 2 0.178715 0.750000 0.714965 0.095831",
                        "flows.Ce flows.Cd 3 0.059572 0.812500 0.837365 0.040530");
    }

    @Test
    void printsTablesAndCsv() throws Exception {
        assertThat(flows.barbell("rank", "--strategy=ri-tcp", "--top", "2").text(0))
                .containsPattern("1 +flows.FlowsTest#cdC +0.700694 +0.700694 .* passed +first to cover 66%")
                .doesNotContain("#caC");
        assertThat(flows.barbell("rank", "--strategy=ri-tcp", "--format", "CSV").text(0))
                .startsWith("place,id,risk,added,seconds,outcome,reason\n1,flows.FlowsTest#cdC,0.70069")
                .hasLineCount(7);
    }

    @Test
    void exportsTheNetwork() throws Exception {
        assertThat(flows.barbell("risk", "--format", "dot").text(0).lines().filter(line -> line.contains(" -> ")))
                .hasSize(8);
        assertThat(xml("graphml").getElementsByTagName("edge").getLength()).isEqualTo(8);
        assertThat(xml("xmi").getElementsByTagName("classes").getLength()).isEqualTo(5);
    }

    private static Document xml(String format) throws Exception {
        byte[] bytes = flows.barbell("risk", "--format", format).text(0).getBytes(StandardCharsets.UTF_8);
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(bytes));
    }

    @Test
    void leavesNoProbeInTheBuildAndNoAbsolutePathInTheStore() throws Exception {
        try (Stream<Path> files = Files.walk(flows.path(""))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                boolean stored = file.startsWith(flows.path(".barbell"));
                try (InputStream in = Files.newInputStream(file)) {
                    byte[] bytes = (file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes();
                    assertThat(new String(bytes, StandardCharsets.ISO_8859_1))
                            .as(file.toString())
                            .doesNotContain(stored ? flows.path("").toString() : "BarbellProbes");
                }
            }
        }
        assertThat(flows.path(".barbell/.gitignore")).hasContent("*");
    }

    @Test
    void aRecordingInAnUnreleasedFormatIsSetAsideAndMadeAgain(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write("barbell 3\nend true\n".getBytes(StandardCharsets.UTF_8));
        }
        Fixture old =
                Fixture.example("flows", folder).withoutMaven().write(".barbell/recording.gz", bytes.toByteArray());

        Result ranked = old.barbell("rank", "--strategy=ri-tcp");

        assertThat(ranked.err()).contains("unreleased format 3 and is set aside as .barbell/recording.old");
        assertThat(old.path(".barbell/recording.old")).hasBinaryContent(bytes.toByteArray());
        assertThat(rows(old.json("rank", "--strategy=ri-tcp"), "tests", "id", "risk"))
                .isEqualTo(rows(ranking, "tests", "id", "risk"));
    }
}
