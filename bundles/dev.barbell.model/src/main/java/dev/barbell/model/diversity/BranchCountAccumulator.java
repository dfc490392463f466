package dev.barbell.model.diversity;

import dev.barbell.model.program.Program;
import java.util.Arrays;
import java.util.List;

/** Adds up one test's counters to the counts of its conditionals, and then the next test's. */
final class BranchCountAccumulator {
    /** The conditionals that a test reached, with true and false for each. */
    static final class Row {
        final int[] decisions;
        final long[] counts;

        Row(int[] decisions) {
            this.decisions = decisions;
            counts = new long[2 * decisions.length];
        }

        /** Adds one to the element after that of each conditional. */
        void countInto(int[] sizes) {
            for (int decision : decisions) {
                sizes[decision + 1]++;
            }
        }
    }

    /** The places in {@link #sums} that each counter adds to, counter after counter. */
    private final int[] uses;

    private final int[] firstUse;
    private final long[] sums;
    private final int[] reached;
    private int size;

    BranchCountAccumulator(Program program, List<Decision> decisions) {
        firstUse = new int[program.counters() + 1];
        forEachUse(decisions, (counter, sum) -> firstUse[counter]++);
        for (int counter = 1; counter < firstUse.length; counter++) {
            firstUse[counter] += firstUse[counter - 1];
        }
        uses = new int[firstUse[program.counters()]];
        forEachUse(decisions, (counter, sum) -> uses[--firstUse[counter]] = sum);
        sums = new long[2 * decisions.size()];
        reached = new int[decisions.size()];
    }

    private interface Use {
        void accept(int counter, int sum);
    }

    private static void forEachUse(List<Decision> decisions, Use use) {
        for (int sum = 0; sum < 2 * decisions.size(); sum++) {
            Decision decision = decisions.get(sum / 2);
            for (int own : sum % 2 == 0 ? decision.whenTrue() : decision.whenFalse()) {
                use.accept(decision.place().firstCounter() + own, sum);
            }
        }
    }

    void add(int counter, long times) {
        for (int use = firstUse[counter]; use < firstUse[counter + 1]; use++) {
            int sum = uses[use];
            if (sums[sum] == 0 && sums[sum ^ 1] == 0) {
                reached[size++] = sum / 2;
            }
            sums[sum] += times;
        }
    }

    Row takeRow() {
        Row row = new Row(Arrays.copyOf(reached, size));
        for (int i = 0; i < 2 * size; i++) {
            int sum = 2 * reached[i / 2] + i % 2;
            row.counts[i] = sums[sum];
            sums[sum] = 0;
        }
        size = 0;
        return row;
    }
}
