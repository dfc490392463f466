package dev.barbell.source.proof;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Java's operators on terms. A result is related to its operands only where it cannot overflow. */
record Arithmetic(Terms terms, Facts facts) {
    /** The result types of the conversions, from {@code I2L} to {@code I2S}. */
    private static final String CONVERTED = "JFDIFDIJDIJFBCS";

    /** For an opcode from {@code IADD} to {@code LXOR}. */
    Term binary(int opcode, Term left, Term right) {
        int size = left.getSize();
        if (opcode < Opcodes.ISHL && (opcode - Opcodes.IADD) % 4 >= 2) {
            return terms.of(opcode, ValueRange.ofSize(size), size, List.of(left, right));
        }
        // Each operator on longs comes right after that on ints.
        int onInts = opcode - (size - 1);
        if (left.isConstant()
                && right.isConstant()
                && !((onInts == Opcodes.IDIV || onInts == Opcodes.IREM) && right.value() == 0)) {
            return constant(fold(onInts, left.value(), right.value(), size), size);
        } else if (onInts == Opcodes.IADD && left.isConstant()) {
            return binary(opcode, right, left);
        } else if ((onInts == Opcodes.IADD || onInts == Opcodes.ISUB) && right.base() == null) {
            long amount = onInts == Opcodes.IADD ? right.value() : -right.value();
            if (facts.rangeOf(left).plus(new ValueRange(amount, amount)).fitsIn(ValueRange.ofSize(size))) {
                return terms.plus(left, amount, size);
            }
        }
        ValueRange range = rangeOf(onInts, left.range(), right.range());
        return terms.of(
                opcode,
                range.fitsIn(ValueRange.ofSize(size)) ? range : ValueRange.ofSize(size),
                size,
                List.of(left, right));
    }

    private Term constant(long value, int size) {
        return terms.constant(size == 1 ? (int) value : value, size);
    }

    private static long fold(int opcode, long left, long right, int size) {
        int distance = (int) right & (size * Integer.SIZE - 1);
        return switch (opcode) {
            case Opcodes.IADD -> left + right;
            case Opcodes.ISUB -> left - right;
            case Opcodes.IMUL -> left * right;
            case Opcodes.IDIV -> left / right;
            case Opcodes.IREM -> left % right;
            case Opcodes.ISHL -> left << distance;
            case Opcodes.ISHR -> left >> distance;
            case Opcodes.IUSHR -> (size == 1 ? Integer.toUnsignedLong((int) left) : left) >>> distance;
            case Opcodes.IAND -> left & right;
            case Opcodes.IOR -> left | right;
            default -> left ^ right;
        };
    }

    private static ValueRange rangeOf(int opcode, ValueRange left, ValueRange right) {
        return switch (opcode) {
            case Opcodes.IADD -> left.plus(right);
            case Opcodes.ISUB -> left.plus(right.negated());
            case Opcodes.IAND -> right.low() < 0 ? ValueRange.ANY : new ValueRange(0, right.high());
            case Opcodes.IREM ->
                right.low() <= 0
                        ? ValueRange.ANY
                        : new ValueRange(left.low() < 0 ? 1 - right.high() : 0, right.high() - 1);
            case Opcodes.IOR, Opcodes.IXOR ->
                left.union(right).fitsIn(ValueRange.BOOLEAN) ? ValueRange.BOOLEAN : ValueRange.ANY;
            default -> ValueRange.ANY;
        };
    }

    /** For an opcode from {@code I2L} to {@code I2S}. */
    Term convert(int opcode, Term value) {
        Type type = Type.getType(String.valueOf(CONVERTED.charAt(opcode - Opcodes.I2L)));
        boolean isWhole = opcode == Opcodes.I2L || opcode == Opcodes.L2I || opcode >= Opcodes.I2B;
        return isWhole && facts.rangeOf(value).fitsIn(ValueRange.of(type))
                ? terms.plus(value, 0, type.getSize())
                : terms.of(opcode, type, value);
    }
}
