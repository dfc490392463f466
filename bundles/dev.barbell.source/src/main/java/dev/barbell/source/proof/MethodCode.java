package dev.barbell.source.proof;

import com.google.common.base.Suppliers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The control flow of a compiled method. Instructions go by their index. */
final class MethodCode {
    private static final Set<String> PROBES_OF_HANDLERS = Set.of("thrown", "exit", "endOnce");

    private final MethodNode method;
    private final AbstractInsnNode[] instructions;
    private final List<List<Integer>> handlers = new ArrayList<>();
    private final List<List<Integer>> predecessors = new ArrayList<>();
    private final BitSet returning;
    private final BitSet joins = new BitSet();
    private final int[] order;
    private final Map<Integer, BitSet> assignedByLoop = new HashMap<>();
    private final Supplier<BitSet[]> live = Suppliers.memoize(this::findLiveLocals);

    private boolean catches;

    MethodCode(MethodNode method) {
        this.method = method;
        instructions = method.instructions.toArray();
        for (int at = 0; at < instructions.length; at++) {
            predecessors.add(new ArrayList<>(1));
        }
        for (int at = 0; at < instructions.length; at++) {
            link(at, jumpsFrom(at));
        }
        returning = leadingTo(at -> Instructions.isReturn(instructions[at]));
        BitSet guarded = new BitSet();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (!isOfProbes(block)) {
                catches = true;
                guarded.set(indexOf(block.start), indexOf(block.end));
            }
        }
        for (int at = 0; at < instructions.length; at++) {
            // Any other exception cuts the run short, which then takes no piece.
            handlers.add(
                    Instructions.mayThrow(instructions[at]) && (guarded.get(at) || !returning.get(at))
                            ? handlersAround(at)
                            : List.of());
            link(at, handlers.get(at));
        }
        order = reversePostorder();
    }

    private void link(int from, List<Integer> targets) {
        for (int target : targets) {
            joins.set(target, target == 0 || !predecessors.get(target).isEmpty());
            predecessors.get(target).add(from);
        }
    }

    private List<Integer> jumpsFrom(int at) {
        AbstractInsnNode instruction = instructions[at];
        if (instruction instanceof JumpInsnNode jump) {
            return jump.getOpcode() == Opcodes.GOTO
                    ? List.of(indexOf(jump.label))
                    : List.of(at + 1, indexOf(jump.label));
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return targets(table.labels, table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return targets(lookup.labels, lookup.dflt);
        }
        return Instructions.isReturn(instruction)
                        || instruction.getOpcode() == Opcodes.ATHROW
                        || at + 1 == instructions.length
                ? List.of()
                : List.of(at + 1);
    }

    private List<Integer> targets(List<LabelNode> labels, LabelNode otherwise) {
        return Stream.concat(labels.stream(), Stream.of(otherwise))
                .map(this::indexOf)
                .distinct()
                .toList();
    }

    private static boolean isOfProbes(TryCatchBlockNode block) {
        AbstractInsnNode first = block.handler;
        while (first.getNext() != null && !(first instanceof MethodInsnNode) && first.getOpcode() != Opcodes.ATHROW) {
            first = first.getNext();
        }
        return PROBES_OF_HANDLERS.contains(Instructions.probeOf(first));
    }

    private List<Integer> handlersAround(int at) {
        List<Integer> found = new ArrayList<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (indexOf(block.start) <= at && at < indexOf(block.end)) {
                found.add(indexOf(block.handler));
                if (block.type == null || block.type.equals("java/lang/Throwable")) {
                    break;
                }
            }
        }
        return found;
    }

    /** Later code is searched first, so a loop's body comes ahead of what follows the loop. */
    private int[] reversePostorder() {
        int[] places = new int[instructions.length];
        BitSet entered = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(0));
        int next = instructions.length;
        while (!open.isEmpty()) {
            int at = open.pop();
            if (at < 0) {
                places[~at] = --next;
            } else if (!entered.get(at)) {
                entered.set(at);
                open.push(~at);
                List<Integer> targets = new ArrayList<>(jumpsFrom(at));
                targets.addAll(handlers.get(at));
                targets.sort(null);
                targets.forEach(open::push);
            }
        }
        return places;
    }

    /** The instructions from which control can get to one of some others. */
    BitSet leadingTo(IntPredicate wanted) {
        return before(
                IntStream.range(0, instructions.length).filter(wanted).boxed().toList(), any -> true);
    }

    private BitSet before(List<Integer> ends, IntPredicate passable) {
        BitSet found = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(ends);
        while (!open.isEmpty()) {
            int at = open.pop();
            if (!found.get(at) && passable.test(at)) {
                found.set(at);
                predecessors.get(at).forEach(open::push);
            }
        }
        return found;
    }

    /** The locals that the loop with this head stores into. */
    BitSet assignedInLoop(int head) {
        return assignedByLoop.computeIfAbsent(head, same -> {
            BitSet locals = new BitSet();
            before(predecessors.get(head), at -> order[at] > order[head]).stream()
                    .forEach(at -> {
                        if (instructions[at] instanceof IincInsnNode step) {
                            locals.set(step.var);
                        } else if (instructions[at] instanceof VarInsnNode store
                                && store.getOpcode() >= Opcodes.ISTORE) {
                            locals.set(store.var);
                        }
                    });
            return locals;
        });
    }

    /** The locals that may be read from there on before they are stored into. */
    BitSet liveAt(int at) {
        return live.get()[at];
    }

    private BitSet[] findLiveLocals() {
        BitSet[] locals =
                Stream.generate(BitSet::new).limit(instructions.length).toArray(BitSet[]::new);
        BitSet open = new BitSet();
        open.set(0, instructions.length);
        for (int at = open.length() - 1; at >= 0; at = open.length() - 1) {
            open.clear(at);
            if (instructions[at] instanceof IincInsnNode step) {
                locals[at].set(step.var);
            } else if (instructions[at] instanceof VarInsnNode use) {
                locals[at].set(use.var, use.getOpcode() < Opcodes.ISTORE);
            }
            for (int before : predecessors.get(at)) {
                BitSet added = (BitSet) locals[at].clone();
                if (instructions[before] instanceof VarInsnNode use && use.getOpcode() >= Opcodes.ISTORE) {
                    added.clear(use.var);
                }
                added.andNot(locals[before]);
                if (!added.isEmpty()) {
                    locals[before].or(added);
                    open.set(before);
                }
            }
        }
        return locals;
    }

    MethodNode method() {
        return method;
    }

    int size() {
        return instructions.length;
    }

    AbstractInsnNode instruction(int at) {
        return instructions[at];
    }

    int indexOf(AbstractInsnNode instruction) {
        return method.instructions.indexOf(instruction);
    }

    /** Its place in an order in which only the jumps to the head of a loop go back. */
    int orderOf(int at) {
        return order[at];
    }

    /** Where its exceptions go, as far as they can be part of a piece. */
    List<Integer> handlersOf(int at) {
        return handlers.get(at);
    }

    /** Whether several ways meet there. */
    boolean isJoin(int at) {
        return joins.get(at);
    }

    /** False if all ways from there end in a throw. */
    boolean mayReturnFrom(int at) {
        return returning.get(at);
    }

    /** Whether it has no loop and handles no exception. */
    boolean runsStraightThrough() {
        return !catches
                && returning.stream().allMatch(at -> jumpsFrom(at).stream().allMatch(next -> order[next] > order[at]));
    }
}
