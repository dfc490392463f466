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
