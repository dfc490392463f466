package dev.barbell.model.diversity;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The counts of all tests at all conditionals. It holds only the cells that a test reached. */
public final class Matrix {
    private record Use(Outcomes column, boolean outcome) {}

    private final List<Decision> decisions;
    private final List<RecordedTest> tests;
    private final List<Outcomes> columns;
    private final BitSet incomplete = new BitSet();

    public Matrix(Recording recording) {
        Program program = recording.program();
        decisions = Decision.allIn(program);
        tests = recording.tests().stream()
                .map(test -> Map.entry(test.test().key(), test))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        columns = Stream.generate(Outcomes::new).limit(decisions.size()).toList();
        List<List<Use>> uses = usesByCounter(program);
        Map<String, Renumbering> byVersion = new HashMap<>();
        for (int test = 0; test < tests.size(); test++) {
            Footprint footprint = tests.get(test).footprint();
            Renumbering numbers = byVersion.computeIfAbsent(
                    footprint.codeVersion(), version -> new Renumbering(recording.version(version), program));
            // Set-up and initializers ran once. Given to each test, they would look like many tests that agree.
            for (Footprint.Invocation invocation : footprint.invocations()) {
                add(test, invocation.trace(), numbers, uses);
            }
        }
    }

    private void add(int test, Trace trace, Renumbering numbers, List<List<Use>> uses) {
        for (int i = 0; i < trace.size(); i++) {
            int counter = numbers.of(trace.counterAt(i));
            if (counter == Renumbering.UNKNOWN) {
                numbers.bodyOf(trace.counterAt(i)).ifPresent(body -> incomplete.set(body.index()));
                continue;
            }
            for (Use use : uses.get(counter)) {
                use.column().add(test, use.outcome(), trace.countAt(i));
            }
        }
    }

    /** False if some test ran its body in a version with other conditionals, so that its counts are missing. */
    public boolean isComplete(int decision) {
        return !incomplete.get(decisions.get(decision).place().index());
    }

    private List<List<Use>> usesByCounter(Program program) {
        List<List<Use>> uses = new ArrayList<>(Collections.nCopies(program.counters(), List.of()));
        for (int number = 0; number < decisions.size(); number++) {
            Decision decision = decisions.get(number);
            for (boolean outcome : new boolean[] {true, false}) {
                Use use = new Use(columns.get(number), outcome);
                for (int own : outcome ? decision.whenTrue() : decision.whenFalse()) {
                    int counter = decision.place().firstCounter() + own;
                    if (uses.get(counter).isEmpty()) {
                        uses.set(counter, new ArrayList<>(1));
                    }
                    uses.get(counter).add(use);
                }
            }
        }
        return uses;
    }

    /** Their places in this list are their numbers. */
    public List<Decision> decisions() {
        return decisions;
    }

    /** By key, so that no result depends on the order in which they ran. Their places are their numbers. */
    public List<RecordedTest> tests() {
        return tests;
    }

    public Outcomes column(int decision) {
        return columns.get(decision);
    }
}
