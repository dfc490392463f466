package dev.barbell.model.verdicts;

import dev.barbell.model.recording.CallSequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Grades runs by their call sequences and what they cover. Runs go by their index in a list that is sorted by name.
 *
 * <p>Being redundant to another is transitive, and the other is never smaller. So runs are judged from the largest
 * down, each against the kept ones so far, which an index narrows to those that cover all that it does.
 */
final class RedundancyGrader {
    static final int NONE = -1;

    record Run(CallSequence sequence, RoaringBitmap covered) {}

    /** {@code repeats} is the first run with the same sequence, if that is another. */
    record Finding(int run, Grade grade, int keeper, int repeats) {}

    /** For each item, the runs that have it. */
    private static final class Index {
        private static final RoaringBitmap NO_RUNS = new RoaringBitmap();

        private final Map<Integer, RoaringBitmap> runs = new HashMap<>();
        private final Map<Integer, RoaringBitmap> itemsOfRuns = new HashMap<>();

        void add(int run, RoaringBitmap items) {
            itemsOfRuns.put(run, items);
            items.forEach((int item) ->
                    runs.computeIfAbsent(item, key -> new RoaringBitmap()).add(run));
        }

        /** Only the runs with the rarest item are looked at. Nearly all have the commonest. */
        IntStream withAll(RoaringBitmap items) {
            return items.stream()
                    .mapToObj(item -> runs.getOrDefault(item, NO_RUNS))
                    .min(Comparator.comparingInt(RoaringBitmap::getCardinality))
                    .orElse(NO_RUNS)
                    .stream()
                    .filter(run -> Objects.requireNonNull(itemsOfRuns.get(run)).contains(items));
        }
    }

    private final List<Run> runs;
    private final Map<CallSequence, Integer> firstWithSequence = new HashMap<>();
    private final int[] repeats;
    private final RoaringBitmap kept = new RoaringBitmap();
    private final List<Finding> findings = new ArrayList<>();

    private RedundancyGrader(List<Run> runs) {
        this.runs = runs;
        repeats = new int[runs.size()];
        Arrays.setAll(
                repeats, run -> firstWithSequence.computeIfAbsent(runs.get(run).sequence(), key -> run));
    }

    /** In the order of the runs. One without a finding has no verdict. */
    static List<Finding> judge(List<Run> runs) {
        RedundancyGrader judge = new RedundancyGrader(runs);
        judge.findRedundant();
        judge.gradeKept();
        judge.findings.sort(Comparator.comparingInt(Finding::run));
        return judge.findings;
    }

    private void findRedundant() {
        Comparator<Integer> bySize = Comparator.<Integer>comparingInt(
                        run -> runs.get(run).sequence().length())
                .thenComparingInt(run -> runs.get(run).covered().getCardinality());
        Index covering = new Index();
        Map<Run, Integer> keepers = new HashMap<>();
        for (int run : IntStream.range(0, runs.size())
                .boxed()
                .sorted(bySize.reversed())
                .toList()) {
            int keeper = keepers.computeIfAbsent(
                    runs.get(run),
                    same -> covering.withAll(same.covered())
                            .filter(other -> repeats[other] == repeats[run] || isContained(run, other))
                            .findFirst()
                            .orElse(run));
            if (keeper == run) {
                kept.add(run);
                covering.add(run, runs.get(run).covered());
            } else {
                add(run, Grade.REDUNDANT, keeper);
            }
        }
    }

    /** Of kept runs with one sequence, the first is not graded for that, or each would name the other. */
    private void gradeKept() {
        Index entering = new Index();
        Map<Integer, RoaringBitmap> bodies = new LinkedHashMap<>();
        Map<Integer, Integer> firstKept = new HashMap<>();
        for (int run : kept) {
            Integer first = firstKept.putIfAbsent(repeats[run], run);
            CallSequence sequence = runs.get(run).sequence();
            if (first != null) {
                add(run, Grade.SAME_PATH, first);
            } else if (sequence.isWhole()) {
                RoaringBitmap entered = RoaringBitmap.bitmapOf(IntStream.range(0, sequence.length())
                        .map(sequence::bodyAt)
                        .toArray());
                bodies.put(run, entered);
                entering.add(run, entered);
            }
        }
        bodies.forEach((run, entered) -> entering.withAll(entered)
                .filter(other -> isContained(run, other))
                .findFirst()
                .ifPresent(other -> add(run, Grade.CONTAINED, other)));
    }

    private boolean isContained(int run, int other) {
        return runs.get(run).sequence().isProperSubsequenceOf(runs.get(other).sequence());
    }

    private void add(int run, Grade grade, int keeper) {
        findings.add(new Finding(run, grade, keeper, repeats[run] == run ? NONE : repeats[run]));
    }
}
