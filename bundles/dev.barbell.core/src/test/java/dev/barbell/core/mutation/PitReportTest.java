package dev.barbell.core.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Joiner;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitReportTest {
    private static final PitNames NAMES =
            new PitNames(Stream.of("a.T#one", "a.T#two(int)", "a.T#two(String)", "a.T$In#deep", "a.Old#old")
                    .map(name -> new TestMethod(new SuiteId("m"), name, "", name.replaceAll(".*#|\\(.*", ""), null, 0))
                    .toList());

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            [engine:e]/[class:a.T]/[method:one()] ; a.T#one
            [engine:e]/[class:a.T]/[test-template:two(java.lang.String)]/[invocation:#2] ; a.T#two(String)
            [engine:e]/[class:a.T]/[nested-class:In]/[test-factory:deep()]/[dynamic-test:#1] ; a.T$In#deep
            [engine:e]/[class:a.T]/[nested-class:In] ; a.T$In#deep
            [engine:e]/[runner:a.Old]/[test:%5B0%5D]/[test:old%5B0%5D(a.Old)] ; a.Old#old
            a.T.one(a.T)|a.T.[engine:junit-jupiter]/[class:a.T]/[method:two(int)] ; a.T#one a.T#two(int)
            a.Old.old[0: x|y.z](a.Old)|a.T.one(a.T) ; a.Old#old a.T#one
            [engine:e]/[class:a.T]/[method:leftOut()] ; ''
            """)
    void pitsNamesBecomeTheRecordings(String names, String expected) {
        assertThat(Joiner.on(" ").join(NAMES.keysIn(names)).replace("m:", "")).isEqualTo(expected);
    }

    private static String mutation(String className, String status, String killing, String succeeding) {
        return """
                <mutation detected='true' status='%s'><mutatedClass>%s</mutatedClass>
                <mutatedMethod>&lt;init&gt;</mutatedMethod>
                <lineNumber>3</lineNumber>
                <killingTests>%s</killingTests><succeedingTests>%s</succeedingTests></mutation>
                """.formatted(status, className, killing, succeeding);
    }

    private static void read(String xml, List<Mutant> into) throws XMLStreamException {
        PitReport.read(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)), NAMES, into::addAll);
    }

    @Test
    void aTimeOutIsUnknownAndATestThatTheBuildLeavesOutKillsNothing() throws XMLStreamException {
        List<Mutant> mutants = new ArrayList<>();

        read(
                "<mutations>" + mutation("A", "KILLED", "a.T.one(a.T)", "a.Old.old(a.Old)")
                        + mutation("A", "TIMED_OUT", "", "")
                        + mutation("A", "KILLED", "a.T.leftOut(a.T)", "a.T.one(a.T)")
                        + mutation("A", "NO_COVERAGE", "", "") + "</mutations>",
                mutants);

        assertThat(mutants)
                .extracting(mutant -> mutant.status().label()
                        + mutant.killedBy()
                        + mutant.coveredBy().size())
                .containsExactly("killed[m:a.T#one]2", "unknown[]0", "survived[]1", "uncovered[]0");
        assertThat(mutants.get(1).survives()).isFalse();
    }

    @Property(seed = "62", tries = 200)
    void aReportThatIsCutAnywhereGivesOnlyWholeClasses(@ForAll Random random) {
        String whole = "<mutations>"
                + Stream.of("A", "A", "B", "B", "C", "C")
                        .map(name -> mutation(name, "SURVIVED", "", ""))
                        .collect(Collectors.joining())
                + "</mutations>";
        String cut = whole.substring(0, random.nextInt(whole.length()));
        List<Mutant> mutants = new ArrayList<>();

        assertThatThrownBy(() -> read(cut, mutants)).isInstanceOf(XMLStreamException.class);

        int finished = cut.split("</mutation>", -1).length - 1;
        assertThat(mutants).hasSize(Math.max(0, finished - 1) / 2 * 2);
    }

    @Test
    void anEntityIsNotFollowed(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "Secret");
        String xml = "<!DOCTYPE mutations [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]><mutations>"
                + mutation("&x;", "SURVIVED", "", "") + "</mutations>";

        assertThatThrownBy(() -> read(xml, new ArrayList<>())).isInstanceOf(XMLStreamException.class);
    }
}
