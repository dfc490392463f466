package dev.barbell.source.proof;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Gives the term that one instruction makes in one state. Jumps and calls of methods do not get here. */
final class TermInterpreter extends Interpreter<Term> {
    /** The table through which a compiler switches on an enum. */
    record SwitchTable(String owner) {}

    /** What such a table holds for an ordinal. */
    record SwitchKey(Map<Integer, Integer> ordinalsByKey) {}

    private record InstanceOf(String className) {}

    private enum Function {
        ELEMENT
    }

    private final ProofContext context;
    private final Terms terms;
    private final Terms.Site site;
    private final PathState state;

    TermInterpreter(ProofContext context, Terms.Site site, PathState state) {
        super(Opcodes.ASM9);
        this.context = context;
        this.site = site;
        this.state = state;
        terms = context.terms();
    }

    @Override
    public @Nullable Term newValue(Type type) {
        return null;
    }

    @Override
    public Term newOperation(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        OptionalInt whole = Instructions.intPushedBy(instruction);
        if (whole.isPresent()) {
            return terms.constant(whole.getAsInt());
        }
        return switch (opcode) {
            case Opcodes.ACONST_NULL -> terms.constant(0);
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> terms.constant(opcode - Opcodes.LCONST_0, 2);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 -> literal((float) (opcode - Opcodes.FCONST_0));
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> literal((double) (opcode - Opcodes.DCONST_0));
            case Opcodes.LDC -> literal(((LdcInsnNode) instruction).cst);
            case Opcodes.GETSTATIC -> readStatic((FieldInsnNode) instruction);
            default -> site.object();
        };
    }

    private Term literal(Object value) {
        if (value instanceof Long whole) {
            return terms.constant(whole, 2);
        } else if (value instanceof Number decimal) {
            return terms.of(
                    new Branches.Decimal(decimal.doubleValue()),
                    value instanceof Double ? Type.DOUBLE_TYPE : Type.FLOAT_TYPE);
        } else if (value instanceof ConstantDynamic computed) {
            return site.result(Type.getType(computed.getDescriptor()));
        }
        return terms.of(value instanceof String text ? new JdkMethods.Literal(text) : value, ValueRange.OBJECT);
    }

    /** One that is not final may change whenever a class is initialized. */
    private Term readStatic(FieldInsnNode access) {
        List<String> constants = context.classes().constantsOf(access.owner);
        Type type = Type.getType(access.desc);
        if (constants.contains(access.name)) {
            return terms.constant(terms.identityOf(access.owner, constants.size()) + constants.indexOf(access.name));
        } else if (access.name.startsWith("$SwitchMap$")) {
            return terms.of(new SwitchTable(access.owner), ValueRange.OBJECT);
        }
        Optional<CompiledCode.Field> known = context.classes().fieldOf(access);
        if (known.filter(field -> field.is(Opcodes.ACC_VOLATILE)).isPresent()) {
            state.heap = Heap.unknown(site);
        }
        return known.filter(field -> field.is(Opcodes.ACC_FINAL))
                .map(field -> terms.of(field, type))
                .orElseGet(() -> site.result(type));
    }

    @Override
    public Term copyOperation(AbstractInsnNode instruction, Term value) {
        return value;
    }

    @Override
    public Term unaryOperation(AbstractInsnNode instruction, Term value) {
        int opcode = instruction.getOpcode();
        Arithmetic arithmetic = new Arithmetic(terms, state.facts);
        if (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S) {
            return arithmetic.convert(opcode, value);
        }
        return switch (opcode) {
            case Opcodes.IINC ->
                arithmetic.binary(Opcodes.IADD, value, terms.constant(((IincInsnNode) instruction).incr));
            case Opcodes.INEG, Opcodes.LNEG ->
                arithmetic.binary(Opcodes.ISUB + opcode - Opcodes.INEG, terms.constant(0, value.getSize()), value);
            case Opcodes.FNEG, Opcodes.DNEG ->
                terms.of(opcode, ValueRange.ofSize(value.getSize()), value.getSize(), List.of(value));
            case Opcodes.GETFIELD -> read((FieldInsnNode) instruction, value);
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> site.object();
            case Opcodes.ARRAYLENGTH -> {
                state.dereference(value, terms);
                yield terms.of(opcode, ValueRange.NOT_NEGATIVE, value);
            }
            case Opcodes.INSTANCEOF -> {
                Term result = terms.of(new InstanceOf(((TypeInsnNode) instruction).desc), ValueRange.BOOLEAN, value);
                // Null is 0, and is an instance of nothing.
                state.assume(result, Comparison.AT_MOST, value);
                yield result;
            }
            case Opcodes.MONITORENTER, Opcodes.MONITOREXIT, Opcodes.PUTSTATIC -> {
                // A static field may be how an object gets to another thread.
                state.heap = Heap.unknown(site);
                yield value;
            }
            default -> value;
        };
    }

    private Term read(FieldInsnNode access, Term object) {
        state.dereference(object, terms);
        Type type = Type.getType(access.desc);
        Optional<CompiledCode.Field> field = plainField(access);
        if (field.isEmpty()) {
            // What another thread wrote before a volatile field is seen after it.
            state.heap = Heap.unknown(site);
            return site.result(type);
        }
        return field.get().is(Opcodes.ACC_FINAL) && !context.inConstructor()
                ? terms.of(field.get(), type, object)
                : state.heap.read(field.get(), object, type, terms);
    }

    private Optional<CompiledCode.Field> plainField(FieldInsnNode access) {
        return context.classes().fieldOf(access).filter(field -> !field.is(Opcodes.ACC_VOLATILE));
    }

    @Override
    public Term binaryOperation(AbstractInsnNode instruction, Term left, Term right) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof FieldInsnNode access) {
            state.dereference(left, terms);
            state.heap = plainField(access)
                    .map(field -> state.heap.written(field, left, right, site))
                    .orElseGet(() -> Heap.unknown(site));
            return right;
        } else if (left.function() instanceof SwitchTable table
                && instruction.getPrevious() instanceof MethodInsnNode ordinal
                && !context.classes().constantsOf(ordinal.owner).isEmpty()) {
            return terms.of(
                    new SwitchKey(context.classes().ordinalsByKey(table.owner(), ordinal.owner)),
                    ValueRange.INT,
                    right);
        } else if (Instructions.isArrayLoad(opcode)) {
            Type type = Instructions.TYPES.get(opcode - Opcodes.IALOAD);
            return state.heap.read(type, elementOf(left, right), type, terms);
        }
        return opcode >= Opcodes.LCMP
                ? terms.of(opcode, ValueRange.SIGN, left, right)
                : new Arithmetic(terms, state.facts).binary(opcode, left, right);
    }

    private Term elementOf(Term array, Term index) {
        state.dereference(array, terms);
        return terms.of(Function.ELEMENT, ValueRange.OBJECT, array, index);
    }

    @Override
    public Term ternaryOperation(AbstractInsnNode instruction, Term array, Term index, Term value) {
        state.heap = state.heap.written(
                Instructions.TYPES.get(instruction.getOpcode() - Opcodes.IASTORE),
                elementOf(array, index),
                value,
                site);
        return value;
    }

    @Override
    public Term naryOperation(AbstractInsnNode instruction, List<? extends Term> values) {
        state.heap = Heap.unknown(site);
        return instruction instanceof InvokeDynamicInsnNode call && !call.name.startsWith("makeConcat")
                ? site.result(Type.getReturnType(call.desc))
                : site.object();
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Term value, Term expected) {
        // SymbolicExecution sees to returns.
    }

    @Override
    public Term merge(Term first, Term second) {
        throw new UnsupportedOperationException("PathState joins whole states");
    }
}
