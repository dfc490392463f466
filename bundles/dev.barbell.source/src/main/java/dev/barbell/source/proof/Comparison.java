package dev.barbell.source.proof;

import org.objectweb.asm.Opcodes;

/** In the order of the JVM's jumps. */
enum Comparison {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_LEAST,
    GREATER,
    AT_MOST;

    /** When a conditional jump is taken. One with a single operand compares it with 0. */
    static Comparison ofJump(int opcode) {
        return switch (opcode) {
            case Opcodes.IFNULL, Opcodes.IF_ACMPEQ -> EQUAL;
            case Opcodes.IFNONNULL, Opcodes.IF_ACMPNE -> UNEQUAL;
            default -> values()[(opcode - Opcodes.IFEQ) % values().length];
        };
    }

    Comparison negated() {
        return switch (this) {
            case EQUAL -> UNEQUAL;
            case UNEQUAL -> EQUAL;
            case LESS -> AT_LEAST;
            case AT_LEAST -> LESS;
            case GREATER -> AT_MOST;
            case AT_MOST -> GREATER;
        };
    }

    boolean alwaysHolds(ValueRange left, ValueRange right) {
        return switch (this) {
            case EQUAL -> false;
            case UNEQUAL -> left.isBelow(right, 0) || right.isBelow(left, 0);
            case LESS -> left.isBelow(right, 0);
            case AT_MOST -> left.isBelow(right, 1);
            case GREATER -> right.isBelow(left, 0);
            case AT_LEAST -> right.isBelow(left, 1);
        };
    }

    boolean holds(long left, long right) {
        return switch (this) {
            case EQUAL -> left == right;
            case UNEQUAL -> left != right;
            case LESS -> left < right;
            case AT_LEAST -> left >= right;
            case GREATER -> left > right;
            case AT_MOST -> left <= right;
        };
    }
}
