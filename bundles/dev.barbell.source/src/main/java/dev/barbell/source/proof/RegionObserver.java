package dev.barbell.source.proof;

import com.google.common.collect.Maps;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Collects the marks with which a run of one region can end, as its probes would report them. */
final class RegionObserver implements ExecutionObserver {
    private final int firstSlot;
    private final int counters;
    private final IntPredicate taken;
    private final int marksLocal;
    /** The instructions of the region. A loop in a {@code finally} has several copies. */
    private final BitSet inside = new BitSet();

    private final List<Integer> starts = new ArrayList<>();
    private final boolean isLoop;
    private final BitSet exits;
    private BitSet leadingInside;
    private final Map<Long, CounterTrail> trails = new HashMap<>();

    /** {@code taken} has the body's counters that some test has moved. */
    RegionObserver(MethodCode code, Body body, Region region, int firstSlot, IntPredicate taken) {
        this.firstSlot = firstSlot;
        this.taken = taken;
        counters = body.counters();
        int slot = firstSlot + region.thrown();
        marksLocal = ((VarInsnNode)
                        code.instruction(next(code, 0, each -> Instructions.isProbeOn(each, "passed", slot)))
                                .getPrevious())
                .var;
        isLoop = !region.equals(body.regions().get(0));
        for (int at = next(code, 0, each -> Instructions.isProbeOn(each, "enter", firstSlot)); at < code.size(); at++) {
            if (code.instruction(at) instanceof VarInsnNode store
                    && store.getOpcode() == Opcodes.LSTORE
                    && store.var == marksLocal
                    && store.getPrevious().getOpcode() == Opcodes.LCONST_0) {
                starts.add(at - 1);
                inside.set(at + 1, isLoop ? endOfRound(code, at, slot) : code.size());
            }
        }
        // The body's marks are final once its exit probe runs.
        exits = new BitSet();
        IntStream.range(0, code.size())
                .filter(at -> Instructions.probeOf(code.instruction(at)).equals("exit"))
                .forEach(exits::set);
        leadingInside = code.leadingTo(inside::get);
    }

    /** A round ends with the handler that its probes put around it. */
    private static int endOfRound(MethodCode code, int start, int slot) {
        int handler = next(code, start, each -> Instructions.isProbeOn(each, "thrown", slot));
        return next(code, handler, each -> each.getOpcode() == Opcodes.ATHROW) + 1;
    }

    boolean isLoop() {
        return isLoop;
    }

    /** From now on only single rounds are followed. Returns the instructions at which one starts. */
    List<Integer> isolateRounds() {
        leadingInside = (BitSet) inside.clone();
        starts.forEach(at -> leadingInside.set(at + 1));
        return starts;
    }

    private static int next(MethodCode code, int from, Predicate<AbstractInsnNode> wanted) {
        return IntStream.range(from, code.size())
                .filter(at -> wanted.test(code.instruction(at)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public boolean moves(int from, int to, PathState state) {
        boolean goesOn = to != END && !exits.get(to);
        boolean staysInside = goesOn && inside.get(to);
        if (inside.get(from) && !staysInside) {
            long marks = state.frame.getLocal(marksLocal).value();
            trails.merge(marks, state.trail, BinaryOperator.minBy(CounterTrail.SIMPLEST));
        } else if (!inside.get(from) && staysInside) {
            state.trail = state.trail.inNewRound();
        }
        return goesOn && leadingInside.get(to);
    }

    /** A constructor also has the probes of the field initializers, which are another body. */
    private boolean isOwn(int slot) {
        return slot >= firstSlot && slot < firstSlot + counters;
    }

    @Override
    public void counts(int slot, PathState state) {
        if (isOwn(slot)) {
            state.trail = state.trail.then(slot - firstSlot, taken.test(slot - firstSlot));
        }
    }

    @Override
    public void countsInstead(int slot, PathState state) {
        if (isOwn(slot)) {
            state.trail = state.trail.withoutLast();
            counts(slot, state);
        }
    }

    @Override
    public int keptLocalAt(int instruction) {
        return inside.get(instruction) ? marksLocal : NO_LOCAL;
    }

    /** The simplest for each value of the marks. */
    Map<Long, PossibleWay> ways() {
        return Map.copyOf(Maps.transformValues(trails, CounterTrail::toWay));
    }
}
