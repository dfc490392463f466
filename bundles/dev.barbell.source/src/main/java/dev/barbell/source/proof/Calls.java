package dev.barbell.source.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Gives the states in which a call may return. Unless more is known of the method, it may have changed any field. */
record Calls(ProofContext context, Terms.Site site, ExecutionObserver observer) {
    /** How the name of the method starts that gives the table for a switch on an enum. */
    static final String ECJ_SWITCH_TABLE = "$SWITCH_TABLE$";

    List<PathState> after(MethodInsnNode call, PathState state) {
        Terms terms = context.terms();
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC;
        if (Instructions.probeOf(call).equals("hit")) {
            return afterHit(state);
        }
        List<Term> arguments = state.pop(Type.getArgumentCount(call.desc) + (hasReceiver ? 1 : 0));
        if (!Instructions.probeOf(call).isEmpty()) {
            return afterProbe(call, arguments, state);
        } else if (hasReceiver) {
            state.dereference(arguments.get(0), terms);
        }
        Optional<Term> known = ofEnum(call, arguments, state)
                .or(() -> new JdkMethods(context.classes(), site, state).resultOf(call, arguments));
        if (known.isPresent()) {
            return List.of(returning(call, known.get(), state));
        }
        Optional<Accessors.Accessor> accessor = context.accessors().calledBy(call);
        if (accessor.isPresent()) {
            return afterAccessor(call, accessor.get(), arguments, state);
        }
        state.heap = Heap.unknown(site);
        return List.of(returning(call, site.result(Type.getReturnType(call.desc)), state));
    }

    private static PathState returning(MethodInsnNode call, Term result, PathState state) {
        if (!call.desc.endsWith(")V")) {
            state.frame.push(result);
        }
        return state;
    }

    private Optional<Term> ofEnum(MethodInsnNode call, List<Term> arguments, PathState state) {
        Terms terms = context.terms();
        if (call.name.startsWith(ECJ_SWITCH_TABLE)) {
            return Optional.of(terms.of(new TermInterpreter.SwitchTable(call.owner), ValueRange.OBJECT));
        }
        int constants = context.classes().constantsOf(call.owner).size();
        if (constants == 0 || !call.name.equals("ordinal") || !call.desc.equals("()I")) {
            return Optional.empty();
        }
        int first = terms.identityOf(call.owner, constants);
        state.assume(arguments.get(0), Comparison.AT_LEAST, terms.constant(first))
                .assume(arguments.get(0), Comparison.LESS, terms.constant(first + constants));
        return Optional.of(terms.plus(arguments.get(0), -first, 1));
    }

    /** A test may override it, so then it is only known to give the same result again. */
    private List<PathState> afterAccessor(
            MethodInsnNode call, Accessors.Accessor accessor, List<Term> arguments, PathState state) {
        List<Term> inputs = new ArrayList<>(arguments);
        if (accessor.readsHeap() || context.inConstructor()) {
            inputs.add(state.heap.asTerm(context.terms()));
        }
        Term result =
                context.terms().of(accessor.callee().key(), Type.getReturnType(call.desc), inputs.toArray(Term[]::new));
        if (accessor.callee().isOverridable()) {
            return List.of(returning(call, result, state));
        }
        List<PathState> ends = new ArrayList<>();
        SymbolicExecution.run(
                context,
                accessor.code(),
                site.unknown(Calls.class, ValueRange.INT, 1),
                SymbolicExecution.entering(accessor.code(), arguments, state.facts, state.heap),
                new ExecutionObserver() {
                    @Override
                    public boolean moves(int from, int to, PathState inside) {
                        if (to == END) {
                            PathState end = state.copy();
                            end.facts = inside.facts;
                            Term value = call.desc.endsWith(")V") ? result : inside.frame.pop();
                            // This outlasts a join of the accessor's own ways.
                            ends.add(returning(
                                    call,
                                    value,
                                    value.isConstant() ? end.assume(result, Comparison.EQUAL, value) : end));
                        }
                        return to != END && accessor.code().mayReturnFrom(to);
                    }
                });
        return ends;
    }

    private List<PathState> afterHit(PathState state) {
        int slot = (int) state.frame.pop().value();
        if (!state.fallsThrough) {
            observer.counts(slot, state);
        }
        state.fallsThrough = false;
        return List.of(state);
    }

    private List<PathState> afterProbe(MethodInsnNode call, List<Term> arguments, PathState state) {
        Terms terms = context.terms();
        Term result = switch (call.name) {
            case "early", "matching" -> arguments.get(0);
            default -> terms.constant(1);
        };
        switch (call.name) {
            case "test" -> {
                int slot = (int) arguments.get(1).value();
                return split(
                        state,
                        arguments.get(0),
                        holds -> terms.constant(holds ? 1 : 0),
                        (side, holds) -> observer.counts(holds ? slot : slot + 1, side));
            }
            case "thrown" -> {
                return split(
                        state,
                        arguments.get(1),
                        byOwnThrow -> terms.constant(byOwnThrow ? 0 : Long.MIN_VALUE, 2),
                        (side, holds) -> {});
            }
            case "fallThrough" -> state.fallsThrough = true;

            case "matching" -> observer.counts((int) arguments.get(1).value() + 1, state);
            case "matched" -> observer.countsInstead((int) arguments.get(0).value(), state);
            default -> {}
        }
        return List.of(returning(call, result, state));
    }

    private List<PathState> split(
            PathState state, Term condition, Function<Boolean, Term> result, BiConsumer<PathState, Boolean> effect) {
        List<PathState> sides = new ArrayList<>();
        for (boolean holds : new boolean[] {true, false}) {
            if (!condition.isConstant() || holds == (condition.value() != 0)) {
                PathState side = new Branches(context.terms())
                        .assume(
                                holds && !condition.isConstant() ? state.copy() : state,
                                condition,
                                holds ? Comparison.UNEQUAL : Comparison.EQUAL,
                                context.terms().constant(0));
                effect.accept(side, holds);
                side.frame.push(result.apply(holds));
                sides.add(side);
            }
        }
        return sides;
    }
}
