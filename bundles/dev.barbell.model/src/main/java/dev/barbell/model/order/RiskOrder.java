package dev.barbell.model.order;

import dev.barbell.model.order.GreedyOrder.Pick;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/**
 * Ri-TCP's order: by additional risk, then the tests with no risk by additional method coverage, then those that run no
 * project code. Ties go by name. A class that declares its own order takes part as one test.
 */
public final class RiskOrder {
    private final Weights risks;
    private final long coverable;
    private final List<Placement> placements = new ArrayList<>();
    private final BitSet coveredInRound = new BitSet();
    private final BitSet coveredEver = new BitSet();
    private final BitSet methodsRun = new BitSet();
    private long riskCovered;
    private int round = 1;

    private RiskOrder(Weights risks, List<CoveringTest> tests) {
        this.risks = risks;
        BitSet covered = new BitSet();
        tests.forEach(test -> test.barbells().forEach((int barbell) -> covered.set(barbell)));
        coverable = covered.stream().mapToLong(risks::of).sum();
    }

    public static List<Placement> of(List<CoveringTest> tests, double[] barbellRisks, int methods) {
        RiskOrder order = new RiskOrder(new Weights(barbellRisks), tests);
        List<List<CoveringTest>> riskless = order.placeByRisk(blocks(tests));
        order.placeByMethods(riskless, Weights.equal(methods)).forEach(order::place);
        return order.placements;
    }

    /** The tests that move together, sorted by name. */
    private static List<List<CoveringTest>> blocks(List<CoveringTest> tests) {
        Map<String, List<CoveringTest>> blocks = new LinkedHashMap<>();
        for (CoveringTest test :
                tests.stream().sorted(Comparator.comparing(CoveringTest::id)).toList()) {
            blocks.computeIfAbsent(test.test().turn(), name -> new ArrayList<>(1))
                    .add(test);
        }
        blocks.values()
                .forEach(block ->
                        block.sort(Comparator.comparingInt(test -> test.test().position())));
        return List.copyOf(blocks.values());
    }

    private List<List<CoveringTest>> placeByRisk(List<List<CoveringTest>> blocks) {
        List<Pick> picks = GreedyOrder.of(unions(blocks, CoveringTest::barbells), risks, new RoaringBitmap());
        for (Pick pick : picks) {
            if (pick.round() != round) {
                round = pick.round();
                coveredInRound.clear();
            }
            place(blocks.get(pick.index()));
        }
        return leftOver(blocks, picks);
    }

    private List<List<CoveringTest>> placeByMethods(List<List<CoveringTest>> blocks, Weights methods) {
        List<Pick> picks =
                GreedyOrder.of(unions(blocks, CoveringTest::methods), methods, BitSetUtil.bitmapOf(methodsRun));
        picks.forEach(pick -> place(blocks.get(pick.index())));
        return leftOver(blocks, picks);
    }

    private static List<List<CoveringTest>> leftOver(List<List<CoveringTest>> blocks, List<Pick> picks) {
        BitSet left = new BitSet();
        left.set(0, blocks.size());
        picks.forEach(pick -> left.clear(pick.index()));
        return left.stream().mapToObj(blocks::get).toList();
    }

    private void place(List<CoveringTest> block) {
        for (CoveringTest test : block) {
            RoaringBitmap fresh = new RoaringBitmap();
            long risk = 0;
            long added = 0;
            for (int barbell : test.barbells().toArray()) {
                risk += risks.of(barbell);
                if (!coveredInRound.get(barbell)) {
                    fresh.add(barbell);
                    added += risks.of(barbell);
                    riskCovered += coveredEver.get(barbell) ? 0 : risks.of(barbell);
                    coveredInRound.set(barbell);
                    coveredEver.set(barbell);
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
                    fresh,
                    newMethods,
                    coverable == 0 ? 0 : (double) riskCovered / coverable));
        }
    }

    private static List<RoaringBitmap> unions(
            List<List<CoveringTest>> blocks, Function<CoveringTest, RoaringBitmap> set) {
        return blocks.stream()
                .map(block -> block.size() == 1 ? set.apply(block.get(0)) : union(block, set))
                .toList();
    }

    private static RoaringBitmap union(List<CoveringTest> tests, Function<CoveringTest, RoaringBitmap> set) {
        return RoaringBitmap.or(tests.stream().map(set).iterator());
    }
}
