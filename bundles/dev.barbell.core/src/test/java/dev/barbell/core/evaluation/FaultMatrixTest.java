package dev.barbell.core.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.core.host.InputException;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.model.evaluation.KnownFault;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.RiskRanking;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.RecordingProgress;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultMatrixTest {
    private static final List<String> TESTS =
            List.of("shop.TillTest#adds", "shop.TillTest#refunds", "shop.TaxTest#adds");
    private static final List<KnownFault> FAULTS = List.of(
            new KnownFault("F1", 1, Set.of(TestKey.valueOf("main:" + TESTS.get(0)))),
            new KnownFault(
                    "F2",
                    2.5,
                    Set.of(TestKey.valueOf("main:" + TESTS.get(0)), TestKey.valueOf("main:" + TESTS.get(1)))));

    private static List<KnownFault> read(String csv) throws IOException {
        List<RecordedTest> tests = TESTS.stream()
                .map(name -> new RecordedTest(
                        new TestResult(
                                new TestMethod(
                                        new SuiteId("main"), name, name.split("#")[0], name.split("#")[1], null, 0),
                                Outcome.PASSED,
                                1,
                                null,
                                0),
                        new TestCoverage("1", null, true, List.of(), List.of(), List.of(), List.of(), null)))
                .toList();
        Recording.Run run = new Recording.Run("1", null, List.of(), "", List.of(), true);
        Recording recording = new Recording(
                run,
                Map.of("1", new Program("1", List.of())),
                Map.of(),
                tests,
                List.of(),
                List.of(),
                RecordingProgress.NONE);
        try (ScratchFolder scratch = ScratchFolder.create()) {
            return FaultMatrix.read(
                    Files.writeString(scratch.folder().resolve("faults.csv"), csv),
                    new OrderingInputs(recording, RiskRanking.of(recording)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fault,TillTest#adds,refunds,severity\nF1,x,,\nF2,x,x,2.5",
                "Fault;Test;Severity\nF1;shop.TillTest::adds;\nF2;TillTest.adds();2,5\nF2;refunds;"
            })
    void readsFaultsInRowsAndListsOfPairs(String csv) throws IOException {
        assertThat(read(csv)).isEqualTo(FAULTS);
    }

    @Property(seed = "45", tries = 200)
    void aGridReadsTheSameHoweverASpreadsheetSavesIt(@ForAll Random random) throws IOException {
        String separator = pick(random, ",", ";", "\t");
        String yes = pick(random, "1", "x", "TRUE", "Failed");
        String no = pick(random, "0", "", "FALSE", "passed");
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of(pick(random, "Test", ""), "F1", "F2"),
                List.of(pick(random, "severity", "SEVERITY"), "1", separator.equals(",") ? "2.5" : "2,5"),
                List.of(TESTS.get(0), yes, yes),
                List.of(TESTS.get(1).toUpperCase(Locale.ROOT), no, yes),
                List.of(TESTS.get(2), no, no)));
        rows.add(random.nextInt(rows.size()), List.of("", "", ""));
        rows.add(0, List.of(pick(random, "", "Faults of May"), "", ""));
        String cell = pick(random, "%s", "\"%s\"", " %s ");
        String end = pick(random, "", separator) + pick(random, "\n", "\r\n", "\r");

        assertThat(read(rows.stream()
                        .map(row -> row.stream().map(cell::formatted).collect(Collectors.joining(separator)))
                        .collect(Collectors.joining(end, pick(random, "", "\uFEFF"), pick(random, "", end)))))
                .isEqualTo(FAULTS);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test,F1/adds,1                   | row 2: 'adds' may be main:shop.
            test,F1/sells,1                  | row 2: The recording has no test 'sells'
            test,F1/refunds,maybe            | Write 1 or 0
            test,F1,F1/refunds,1,0           | Two faults are called 'F1'
            test,F1/refunds,0                | has no test that fails
            test;F1/severity;1,500/refunds;1 | decimals or thousands
            test,F1/severity,-1/refunds,1    | is no severity
            refunds,1/TaxTest#adds,0         | names of the faults
            ''                               | has no table
            """)
    void saysWhatIsWrongOrAmbiguous(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
