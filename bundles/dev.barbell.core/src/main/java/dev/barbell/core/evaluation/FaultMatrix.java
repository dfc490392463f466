package dev.barbell.core.evaluation;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import dev.barbell.core.evaluation.CsvSheet.Row;
import dev.barbell.core.host.InputException;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.evaluation.KnownFault;
import dev.barbell.model.order.CandidateTest;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the faults of one version. docs/evaluation.md has the layouts. */
public final class FaultMatrix {
    private static final Set<String> FAILS = Set.of(
            "1", "1.0", "1,0", "x", "y", "yes", "true", "f", "fail", "fails", "failed", "error", "killed", "✓", "✔");
    private static final Set<String> PASSES =
            Set.of("", "0", "0.0", "0,0", "-", "n", "no", "false", "p", "pass", "passes", "passed", "ok", "survived");
    private static final Pattern SEVERITY = Pattern.compile("(?i)(fault )?severit(y|ies)");

    private final TestNames tests;
    private final Analysis analysis;
    private final Map<String, Set<TestKey>> revealing = new LinkedHashMap<>();
    private final Map<String, Double> severities = new HashMap<>();
    private CsvSheet sheet;

    private FaultMatrix(CsvSheet sheet, OrderingInputs orderingInputs) {
        this.sheet = sheet;
        analysis = orderingInputs.analysis();
        tests = new TestNames(orderingInputs.candidates().stream()
                .map(CandidateTest::test)
                .filter(test -> !test.isProgram())
                .toList());
    }

    /** With the faults that no test reveals. */
    public static List<KnownFault> read(Path file, OrderingInputs orderingInputs) throws IOException {
        FaultMatrix matrix = new FaultMatrix(CsvSheet.read(file), orderingInputs);
        matrix.read();
        if (matrix.revealing.values().stream().allMatch(Set::isEmpty)) {
            throw new InputException(file + " has no test that fails. Put a 1 where a test reveals a fault.");
        }
        return matrix.revealing.entrySet().stream()
                .map(fault -> new KnownFault(
                        fault.getKey(), matrix.severities.getOrDefault(fault.getKey(), 1.0), fault.getValue()))
                .toList();
    }

    private void read() {
        Row header = sheet.rows().get(0);
        int test = columnOf(header, Pattern.compile("(?i)test( ?(id|name|case|method))?s?"));
        int fault = columnOf(header, Pattern.compile("(?i)(fault|bug|mutant)( ?(id|name))?s?"));
        // A grid of one fault may have the same titles as a list of pairs, but has marks in place of names.
        if (test >= 0 && fault >= 0 && !sheet.rows().stream().skip(1).allMatch(row -> isMark(row.cell(fault)))) {
            readPairs(test, fault, columnOf(header, SEVERITY));
            return;
        }
        if (known(header.cells().stream().skip(1)) > known(sheet.rows().stream().map(row -> row.cell(0)))) {
            sheet = sheet.transposed();
        }
        readGrid();
    }

    private static int columnOf(Row header, Pattern title) {
        return Iterables.indexOf(header.cells(), cell -> title.matcher(cell).matches());
    }

    private long known(Stream<String> names) {
        return names.filter(name -> !tests.find(name).isEmpty()).count();
    }

    private static boolean isMark(String cell) {
        return FAILS.contains(cell.toLowerCase(Locale.ROOT)) || PASSES.contains(cell.toLowerCase(Locale.ROOT));
    }

    private void readPairs(int test, int fault, int severity) {
        for (Row row : sheet.rows().subList(1, sheet.rows().size())) {
            if (row.cell(fault).isEmpty()) {
                throw sheet.wrong(row, "It names no fault. Name one, or remove it.");
            }
            revealing.computeIfAbsent(row.cell(fault), name -> new HashSet<>()).add(keyOf(row, row.cell(test)));
            if (severity >= 0) {
                setSeverity(row, row.cell(fault), row.cell(severity));
            }
        }
    }

    private void readGrid() {
        Row header = sheet.rows().get(0);
        if (!tests.find(header.cell(0)).isEmpty()
                && header.cells().stream().skip(1).allMatch(FaultMatrix::isMark)) {
            throw sheet.wrong(header, "It is a test's, where the names of the faults should be. Add a row of those.");
        }
        List<String> names = header.cells().subList(1, header.cells().size());
        for (String name : names) {
            if (name.isEmpty() || revealing.put(name, new HashSet<>()) != null) {
                throw sheet.wrong(
                        header,
                        (name.isEmpty() ? "A fault has no name" : "Two faults are called '" + name + "'")
                                + ". Give each its own.");
            }
        }
        for (Row row : sheet.rows().subList(1, sheet.rows().size())) {
            boolean ofSeverities = SEVERITY.matcher(row.cell(0)).matches();
            TestKey key = ofSeverities ? null : keyOf(row, row.cell(0));
            for (int i = 0; i < names.size(); i++) {
                String cell = row.cell(i + 1);
                if (ofSeverities) {
                    setSeverity(row, names.get(i), cell);
                } else if (FAILS.contains(cell.toLowerCase(Locale.ROOT))) {
                    Objects.requireNonNull(revealing.get(names.get(i))).add(Objects.requireNonNull(key));
                } else if (!isMark(cell)) {
                    throw sheet.wrong(
                            row,
                            "'" + cell + "' does not say whether the test fails on " + names.get(i)
                                    + ". Write 1 or 0.");
                }
            }
        }
    }

    private TestKey keyOf(Row row, String name) {
        List<TestMethod> found = tests.find(name);
        if (found.isEmpty()) {
            throw sheet.wrong(
                    row, "The recording has no test '" + name + "'. Write it as 'barbell rank' does, or record again.");
        } else if (found.size() > 1) {
            throw sheet.wrong(
                    row,
                    "'" + name + "' may be " + found.get(0).key() + " or "
                            + found.get(1).key() + ". Write one of those.");
        }
        return found.get(0).key();
    }

    /** A class's name stands for its risk. */
    private void setSeverity(Row row, String fault, String cell) {
        if (cell.isEmpty()) {
            return;
        } else if (cell.matches("[1-9]\\d{0,2},\\d{3}")) {
            throw sheet.wrong(row, "The comma in '" + cell + "' may mark decimals or thousands. Write it without one.");
        }
        List<ClassNode> classes = analysis.getClasses().stream()
                .filter(node -> node.getName().equalsIgnoreCase(cell)
                        || ShortNames.withoutPackages(node.getName()).equalsIgnoreCase(cell))
                .toList();
        Double severity = classes.size() == 1
                ? Double.valueOf(Math.max(classes.get(0).getRisk(), Double.MIN_NORMAL))
                : Doubles.tryParse(cell.replace(',', '.'));
        if (severity == null || !(severity > 0 && severity < 1e100)) {
            throw sheet.wrong(
                    row,
                    "'" + cell + "' is no severity. Give a number above 0, or the whole name of the faulty class.");
        }
        Double earlier = severities.put(fault, severity);
        if (earlier != null && !earlier.equals(severity)) {
            throw sheet.wrong(row, fault + " already has another severity. Keep one.");
        }
    }
}
