package dev.barbell.source.proof;

/** Follows a {@link SymbolicExecution}, and says which of its states are of interest. */
interface ExecutionObserver {
    /** Where control goes when it leaves the method. */
    int END = -1;

    int NO_LOCAL = -1;

    /** Control goes from one instruction to another. Returns whether to follow it. */
    boolean moves(int from, int to, PathState state);

    /** A probe counts this slot. */
    default void counts(int slot, PathState state) {}

    /** A probe takes back the last count, and counts this slot. */
    default void countsInstead(int slot, PathState state) {}

    /** The local whose value must not be lost at this instruction, so that no states are joined which differ in it. */
    default int keptLocalAt(int instruction) {
        return NO_LOCAL;
    }
}
