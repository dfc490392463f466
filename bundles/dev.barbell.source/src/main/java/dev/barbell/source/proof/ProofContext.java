package dev.barbell.source.proof;

/**
 * What the proof of one region shares with that of the accessors which it calls.
 *
 * @param inConstructor whether final fields may still change
 */
record ProofContext(CompiledCode classes, Accessors accessors, Terms terms, boolean inConstructor, Effort effort) {
    /** How hard to try: how many states that could be joined stay apart, and after how many steps to give up. */
    record Effort(int mostAlike, int mostSteps) {}
}
