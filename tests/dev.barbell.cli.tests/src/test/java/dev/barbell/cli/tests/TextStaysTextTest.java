package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

/** Other JVM languages allow any name for a test, and so does a recording from elsewhere. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TextStaysTextTest {
    private static final String NAME = "=1+1<script>&\",'\1";

    private Fixture project;

    @BeforeAll
    void renameTheTestsInARecording(@TempDir Path folder) throws Exception {
        project = Fixture.example("paths", folder).withoutMaven();
        project.json("record");
        Path recording = project.path(".barbell/recording.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(recording))) {
            String inJson = new JsonPrimitive(NAME).toString().replaceAll("^\"|\"$", "");
            project.write(
                    ".barbell/journal",
                    new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .replaceAll("\\w+\\.\\w+Test\\b(?!\\.java)", Matcher.quoteReplacement(inJson)));
        }
        Files.delete(recording);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rank", "redundant", "status", "diversity", "tests --method Steps.run"})
    void inCsv(String command) throws Exception {
        String[] words = (command + " --format csv").split(" ");
        String csv = project.barbell(words[0], Arrays.copyOfRange(words, 1, words.length))
                .text(0);

        assertThat(CSVParser.parse(csv, CSVFormat.RFC4180).stream().flatMap(CSVRecord::stream))
                .anyMatch(cell -> cell.startsWith("'" + NAME))
                .noneMatch(cell -> cell.startsWith("="));
    }

    @Test
    void inHtml() throws Exception {
        project.barbell("report").text(0);
        assertThat(project.path(".barbell/report.html"))
                .content()
                .contains("=1+1&lt;script&gt;&amp;&quot;")
                .doesNotContain("<script");
    }

    @Test
    void inXmi() throws Exception {
        String xmi = project.barbell("risk", "--format", "xmi").text(0);
        Element test = (Element) DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xmi)))
                .getElementsByTagName("tests")
                .item(0);
        assertThat(test.getAttribute("id")).startsWith(NAME.replace("\1", "") + "#");
    }

    @Test
    void onATerminal() throws Exception {
        assertThat(project.barbell("rank").text(0))
                .contains(NAME.replace('\1', ' '))
                .doesNotContain("\1");
    }
}
