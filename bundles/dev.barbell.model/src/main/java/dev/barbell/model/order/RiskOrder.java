package dev.barbell.model.order;

import dev.barbell.model.order.GreedyOrder.Pick;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;

/**
 * Ri-TCP's order: by additional risk, then the tests with no risk by additional method coverage, then those that run no
 * project code. Ties go by name. A class that declares its own order takes part as one test.
 */
public final class RiskOrder {
    private static final int NEVER = 0;

    /** Tests that move together, with the barbells of them all. */
    @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
    private record Block(List<BarbellCoverage> tests, int[] barbells) {
        static Block of(List<BarbellCoverage> tests) {
            if (tests.size() == 1) {
                return new Block(tests, tests.get(0).barbells().toArray());
            }
            tests.sort(Comparator.comparingInt(test -> test.test().position()));
            return new Block(tests, union(tests, BarbellCoverage::barbells));
        }
    }

    private final FixedPointWeights risks;
    private final List<Placement> placements = new ArrayList<>();
    private final BitSet methodsRun = new BitSet();
    /** For each barbell, the last round that covered it. */
    private final int[] coveredIn;

    private long coverable;
    private long riskCovered;
    private int round = 1;

    private RiskOrder(double[] barbellRisks) {
        risks = new FixedPointWeights(barbellRisks);
        coveredIn = new int[barbellRisks.length];
    }

    public static List<Placement> of(List<BarbellCoverage> tests, double[] barbellRisks, int methods) {
        RiskOrder order = new RiskOrder(barbellRisks);
        List<Block> riskless = order.placeByRisk(blocks(tests));
        order.placeByMethods(riskless, FixedPointWeights.equal(methods)).forEach(order::place);
        return order.placements;
    }

    /** Sorted by name. */
    private static List<Block> blocks(List<BarbellCoverage> tests) {
        List<BarbellCoverage> byName = new ArrayList<>(tests);
        byName.sort(Comparator.comparing(BarbellCoverage::id));
        List<List<BarbellCoverage>> blocks = new ArrayList<>();
        Map<TestKey, List<BarbellCoverage>> groups = new HashMap<>();
        for (BarbellCoverage test : byName) {
            List<BarbellCoverage> block = test.test().group() == null
                    ? new ArrayList<>(1)
                    : groups.computeIfAbsent(test.test().groupKey(), name -> new ArrayList<>());
            if (block.isEmpty()) {
                blocks.add(block);
            }
            block.add(test);
        }
        return blocks.stream().map(Block::of).toList();
    }

    private List<Block> placeByRisk(List<Block> blocks) {
        List<Pick> picks = GreedyOrder.of(blocks.stream().map(Block::barbells).toArray(int[][]::new), risks);
        // The first round ends when it has covered all that can be.
        for (int i = 0; i < picks.size() && picks.get(i).round() == 1; i++) {
            coverable += picks.get(i).gain();
        }
        for (Pick pick : picks) {
            round = pick.round();
            place(blocks.get(pick.index()));
        }
        return leftOver(blocks, picks);
    }

    private List<Block> placeByMethods(List<Block> blocks, FixedPointWeights methods) {
        List<Pick> picks = GreedyOrder.of(
                blocks.stream()
                        .map(block -> union(block.tests(), BarbellCoverage::methods))
                        .toArray(int[][]::new),
                methods,
                methodsRun.stream().toArray());
        picks.forEach(pick -> place(blocks.get(pick.index())));
        return leftOver(blocks, picks);
    }

    private static List<Block> leftOver(List<Block> blocks, List<Pick> picks) {
        BitSet left = new BitSet();
        left.set(0, blocks.size());
        picks.forEach(pick -> left.clear(pick.index()));
        return left.stream().mapToObj(blocks::get).toList();
    }

    private void place(Block block) {
        for (BarbellCoverage test : block.tests()) {
            place(
                    test,
                    block.tests().size() == 1
                            ? block.barbells()
                            : test.barbells().toArray());
        }
    }

    private void place(BarbellCoverage test, int[] barbells) {
        long risk = 0;
        long added = 0;
        int leading = Placement.NONE;
        for (int barbell : barbells) {
            long own = risks.of(barbell);
            risk += own;
            if (coveredIn[barbell] != round) {
                leading = own > (leading == Placement.NONE ? 0 : risks.of(leading)) ? barbell : leading;
                added += own;
                riskCovered += coveredIn[barbell] == NEVER ? own : 0;
                coveredIn[barbell] = round;
            }
        }
        int newMethods = 0;
        for (int method : test.methods().toArray()) {
            newMethods += methodsRun.get(method) ? 0 : 1;
            methodsRun.set(method);
        }
        placements.add(new Placement(
                test,
                round,
                risks.real(risk),
                risks.real(added),
                leading,
                newMethods,
                coverable == 0 ? 0 : (double) riskCovered / coverable));
    }

    private static int[] union(List<BarbellCoverage> tests, Function<BarbellCoverage, RoaringBitmap> set) {
        return RoaringBitmap.or(tests.stream().map(set).iterator()).toArray();
    }
}
