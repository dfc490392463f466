package dev.barbell.model.diversity;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The counts of all tests at all conditionals. It holds only the cells that a test reached, column after column. */
public final class CountMatrix {
    private final List<Decision> decisions;
    private final List<RecordedTest> tests;
    private final BitSet incomplete = new BitSet();
    private final int[] columnStarts;
    private final int[] testOfCell;
    private final long[] counts;

    public CountMatrix(Recording recording) {
        Program program = recording.program();
        decisions = Decision.allIn(program);
        tests = recording.tests().stream()
                .map(test -> Map.entry(test.test().key(), test))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        BranchCountAccumulator tallies = new BranchCountAccumulator(program, decisions);
        Map<String, CounterRenumbering> byVersion = new HashMap<>();
        List<BranchCountAccumulator.Row> rows = new ArrayList<>();
        columnStarts = new int[decisions.size() + 1];
        for (RecordedTest test : tests) {
            CounterRenumbering numbers = byVersion.computeIfAbsent(
                    test.coverage().codeVersion(),
                    version -> new CounterRenumbering(recording.version(version), program));
            // Set-up and initializers ran once. Given to each test, they would look like many tests that agree.
            test.coverage().invocations().forEach(invocation -> add(invocation.trace(), numbers, tallies));
            BranchCountAccumulator.Row row = tallies.takeRow();
            row.countInto(columnStarts);
            rows.add(row);
        }
        for (int decision = 1; decision < columnStarts.length; decision++) {
            columnStarts[decision] += columnStarts[decision - 1];
        }
        testOfCell = new int[columnStarts[decisions.size()]];
        counts = new long[2 * testOfCell.length];
        int[] free = columnStarts.clone();
        for (int test = 0; test < rows.size(); test++) {
            place(test, rows.get(test), free);
        }
    }

    private void add(Trace trace, CounterRenumbering numbers, BranchCountAccumulator tallies) {
        for (int i = 0; i < trace.size(); i++) {
            int counter = numbers.of(trace.counterAt(i));
            if (counter == CounterRenumbering.UNKNOWN) {
                numbers.bodyOf(trace.counterAt(i)).ifPresent(body -> incomplete.set(body.index()));
            } else {
                tallies.add(counter, trace.countAt(i));
            }
        }
    }

    private void place(int test, BranchCountAccumulator.Row row, int[] free) {
        for (int i = 0; i < row.decisions.length; i++) {
            int cell = free[row.decisions[i]]++;
            testOfCell[cell] = test;
            counts[2 * cell] = row.counts[2 * i];
            counts[2 * cell + 1] = row.counts[2 * i + 1];
        }
    }

    /** False if some test ran its body in a version with other conditionals, so that its counts are missing. */
    public boolean isComplete(int decision) {
        return !incomplete.get(decisions.get(decision).place().index());
    }

    /** Their places in this list are their numbers. */
    public List<Decision> decisions() {
        return decisions;
    }

    /** By key, so that no result depends on the order in which they ran. Their places are their numbers. */
    public List<RecordedTest> tests() {
        return tests;
    }

    public DecisionCounts column(int decision) {
        return new DecisionCounts(testOfCell, counts, columnStarts[decision], columnStarts[decision + 1]);
    }
}
