package dev.barbell.source.proof;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Follows all ways through a method on unknown values, and drops those whose conditions contradict each other. Each
 * real run is among the ways that are left. A loop's first round is followed exactly, and the later ones all at once.
 */
final class SymbolicExecution {

    /** Says that a method has more ways than are followed. */
    static final class TooManyWaysException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final ProofContext context;
    private final MethodCode code;
    private final @Nullable Term call;
    private final ExecutionObserver observer;
    private final Branches branches;
    private final StateJoiner joiner;
    private final NavigableMap<Integer, List<PathState>> waiting;
    private int steps;

    private SymbolicExecution(ProofContext context, MethodCode code, @Nullable Term call, ExecutionObserver observer) {
        this.context = context;
        this.code = code;
        this.call = call;
        this.observer = observer;
        branches = new Branches(context.terms());
        joiner = new StateJoiner(context.effort().mostAlike());
        waiting = new TreeMap<>(Comparator.comparingInt(code::orderOf));
    }

    /** The state at the start of a method. The arguments begin with the receiver. */
    static PathState entering(MethodCode code, List<Term> arguments, Facts facts, Heap heap) {
        Frame<Term> frame = new Frame<>(code.method().maxLocals, code.method().maxStack);
        int local = 0;
        for (Term argument : arguments) {
            frame.setLocal(local, argument);
            local += argument.getSize();
        }
        return new PathState(frame, facts, heap);
    }

    /** {@code call} stands for the call, if the method is an accessor within another's execution. */
    static void run(
            ProofContext context, MethodCode code, @Nullable Term call, PathState start, ExecutionObserver observer) {
        run(context, code, call, Map.of(0, start), observer);
    }

    /** The same from some instructions, each with its state. */
    static void run(
            ProofContext context,
            MethodCode code,
            @Nullable Term call,
            Map<Integer, PathState> starts,
            ExecutionObserver observer) {
        SymbolicExecution execution = new SymbolicExecution(context, code, call, observer);
        starts.forEach((at, start) -> execution.waiting.put(at, new ArrayList<>(List.of(start))));
        while (!execution.waiting.isEmpty()) {
            Map.Entry<Integer, List<PathState>> next = execution.waiting.pollFirstEntry();
            int at = next.getKey();
            execution
                    .joiner
                    .reduce(next.getValue(), observer.keptLocalAt(at), execution.siteOf(at, true))
                    .forEach(state -> execution.follow(at, state));
        }
    }

    /** What is made where ways join must not be taken for what the instruction there makes. */
    private Terms.Site siteOf(int at, boolean joining) {
        return new Terms.Site(context.terms(), call, 2 * code.orderOf(at) + (joining ? 0 : 1));
    }

    /** Goes on until the way forks or joins another. */
    private void follow(int from, PathState state) {
        for (int at = from; step(at, state); at++) {
            if (code.isJoin(at + 1)) {
                go(at, at + 1, state);
                return;
            } else if (!state.isPossible() || !observer.moves(at, at + 1, state)) {
                return;
            }
        }
    }

    /** Returns whether the state is now that of the next instruction. */
    private boolean step(int at, PathState state) {

        if (++steps > context.effort().mostSteps()) {
            throw new TooManyWaysException();
        }
        AbstractInsnNode instruction = code.instruction(at);
        for (int handler : code.handlersOf(at)) {
            PathState caught = state.copy();
            caught.frame.clearStack();
            caught.frame.push(siteOf(at, false).unknown(Throwable.class, ValueRange.OBJECT, 1));
            caught.heap = Heap.unknown(siteOf(at, false));
            go(at, handler, caught);
        }
        if (call == null
                && Instructions.classInitializedBy(instruction)
                        .filter(context::mayInitialize)
                        .isPresent()) {
            state.heap = new Heap(siteOf(at, false).unknown(Class.class, ValueRange.INT, 1), Map.of());
        }
        if (instruction instanceof JumpInsnNode jump) {
            return jump(at, jump, state);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            choose(at, IntStream.rangeClosed(table.min, table.max).boxed().toList(), table.labels, table.dflt, state);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            choose(at, lookup.keys, lookup.labels, lookup.dflt, state);
        } else if (Instructions.isReturn(instruction) || instruction.getOpcode() == Opcodes.ATHROW) {
            if (code.handlersOf(at).isEmpty()) {
                observer.moves(at, ExecutionObserver.END, state);
            }
        } else if (instruction instanceof MethodInsnNode method) {
            List<PathState> ends = new Calls(context, siteOf(at, false), observer).after(method, state);
            if (ends.equals(List.of(state))) {
                return true;
            }
            ends.forEach(end -> go(at, at + 1, end));
        } else {
            compute(at, state);
            return true;
        }
        return false;
    }

    private void compute(int at, PathState state) {
        try {
            AbstractInsnNode instruction = code.instruction(at);
            if (instruction instanceof VarInsnNode load && load.getOpcode() <= Opcodes.ALOAD) {
                nameLocal(at, load.var, Instructions.TYPES.get(load.getOpcode() - Opcodes.ILOAD), state);
            } else if (instruction instanceof IincInsnNode step) {
                nameLocal(at, step.var, Type.INT_TYPE, state);
            }
            if (!(instruction instanceof LabelNode)) {
                state.frame.execute(instruction, new TermInterpreter(context, siteOf(at, false), state));
            }
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An execution that starts within a method finds locals that it has not stored into. */
    private void nameLocal(int at, int local, Type type, PathState state) {
        if (state.valueAt(local) == null) {
            state.setValue(local, siteOf(at, false).unknown(local, ValueRange.of(type), type.getSize()));
        }
    }

    /** Returns whether the state is now that of the next instruction. */
    private boolean jump(int at, JumpInsnNode jump, PathState state) {
        int opcode = jump.getOpcode();
        if (opcode == Opcodes.GOTO) {
            go(at, code.indexOf(jump.label), state);
            return false;
        }
        Term right = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE
                ? state.frame.pop()
                : context.terms().constant(0);
        Term left = state.frame.pop();
        Comparison taken = Comparison.ofJump(opcode);
        if (left.isConstant() && right.isConstant()) {
            boolean jumps = taken.holds(left.value(), right.value());
            if (jumps) {
                go(at, code.indexOf(jump.label), state);
            }
            return !jumps;
        }
        go(at, code.indexOf(jump.label), branches.assume(state.copy(), left, taken, right));
        return branches.assume(state, left, taken.negated(), right).isPossible();
    }

    private void choose(int at, List<Integer> keys, List<LabelNode> labels, LabelNode otherwise, PathState state) {
        Term selector = state.frame.pop();
        List<Integer> values = keys;
        if (selector.function() instanceof TermInterpreter.SwitchKey table
                && IntStream.range(0, keys.size())
                        .allMatch(i -> labels.get(i).equals(otherwise)
                                || table.ordinalsByKey().containsKey(keys.get(i)))) {
            selector = selector.operand(0);
            values = Lists.transform(keys, key -> table.ordinalsByKey().getOrDefault(key, key));
        }
        PathState rest = state.copy();
        for (int i = 0; i < values.size(); i++) {
            if (!labels.get(i).equals(otherwise)) {
                Term value = context.terms().constant(values.get(i));
                go(at, code.indexOf(labels.get(i)), state.copy().assume(selector, Comparison.EQUAL, value));
                rest.assume(selector, Comparison.UNEQUAL, value);
            }
        }
        go(at, code.indexOf(otherwise), rest);
    }

    private void go(int from, int to, PathState state) {
        if (state.isPossible() && observer.moves(from, to, state)) {
            if (call == null && code.isJoin(to)) {
                state.dropLocalsBut(code.liveAt(to), observer.keptLocalAt(to));
            }
            Optional<PathState> next = code.orderOf(to) > code.orderOf(from)
                    ? Optional.of(state)
                    : joiner.nextRound(state, observer.keptLocalAt(to), siteOf(to, true), code.assignedInLoop(to));
            next.ifPresent(arriving ->
                    waiting.computeIfAbsent(to, same -> new ArrayList<>()).add(arriving));
        }
    }
}
