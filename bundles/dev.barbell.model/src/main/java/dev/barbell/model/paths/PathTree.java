package dev.barbell.model.paths;

import com.google.common.collect.Collections2;
import dev.barbell.model.program.FlowInstruction;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A region as it occurs under an entry method, with its loops and the callees that are open. A method is not opened
 * inside itself, so recursion is taken once.
 *
 * @param id names the occurrence by the steps that lead to it
 * @param below for each loop its region, and for each open call the bodies that it may run
 * @param count of its whole paths
 */
public record PathTree(String id, TakenRegion region, Map<FlowInstruction, List<PathTree>> below, BigInteger count) {
    /** Says which calls are open. The depth of the entry method's own calls is 0. */
    public interface Opening {
        boolean isOpen(String stepId, int depth);

        static Opening toDepth(int levels) {
            return (stepId, depth) -> depth < levels;
        }
    }

    public static final int MOST_REGIONS = 20_000;

    /** Nothing if it would have more than {@link #MOST_REGIONS} regions. */
    public static Optional<PathTree> of(PathCoverage coverage, BodyPaths entry, Opening opening) {
        Growth growth = new Growth(coverage, opening);
        PathTree tree = growth.ofBody("", entry.regions().get(0));
        return growth.regions > MOST_REGIONS ? Optional.empty() : Optional.of(tree);
    }

    boolean isInCallee() {
        return id.contains("@");
    }

    public String idOf(FlowInstruction step) {
        return idOf(id, step);
    }

    private static String idOf(String id, FlowInstruction step) {
        return id + (step.kind() == FlowInstruction.Kind.LOOP ? "L" : "C") + step.value();
    }

    public List<PathTree> below(FlowInstruction step) {
        return below.getOrDefault(step, List.of());
    }

    private static final class Growth {
        private final PathCoverage coverage;
        private final Opening opening;
        private final Set<TakenRegion> running = new HashSet<>();
        private int regions;

        Growth(PathCoverage coverage, Opening opening) {
            this.coverage = coverage;
            this.opening = opening;
        }

        PathTree ofBody(String id, TakenRegion body) {
            running.add(body);
            PathTree tree = ofRegion(id, body);
            running.remove(body);
            return tree;
        }

        private PathTree ofRegion(String id, TakenRegion region) {
            regions++;
            Map<FlowInstruction, List<PathTree>> below = new HashMap<>();
            for (FlowInstruction step : region.possibleSteps()) {
                String stepId = idOf(id, step);
                if (step.kind() == FlowInstruction.Kind.LOOP) {
                    below.put(
                            step,
                            List.of(ofRegion(
                                    stepId + "/",
                                    coverage.regionsOf(region.place()).get(step.value()))));
                } else if (regions <= MOST_REGIONS
                        && !region.isOverLimit()
                        && opening.isOpen(stepId, running.size() - 1)) {
                    below.put(
                            step,
                            coverage.calleesOf(region, step).stream()
                                    .filter(callee -> !running.contains(callee))
                                    .map(callee ->
                                            ofBody(stepId + "@" + callee.place().index() + "/", callee))
                                    .toList());
                }
            }
            return new PathTree(id, region, below, count(region, below));
        }

        /** A region that is over the limit counts as one way. */
        private static BigInteger count(TakenRegion region, Map<FlowInstruction, List<PathTree>> below) {
            BigInteger sum = region.isOverLimit() ? BigInteger.ONE : BigInteger.ZERO;
            for (TakenPiece taken : Collections2.filter(region.pieces(), TakenPiece::isPossible)) {
                sum = sum.add(taken.piece().steps().stream()
                        .map(step -> below.getOrDefault(step, List.of()).stream()
                                .map(PathTree::count)
                                .reduce(BigInteger::add)
                                .orElse(BigInteger.ONE))
                        .reduce(BigInteger.ONE, BigInteger::multiply));
            }
            return sum;
        }
    }
}
