package dev.barbell.source.proof;

/**
 * What the proof of one region shares with that of the accessors which it calls.
 *
 * @param className that of the method, which is initialized already
 * @param inConstructor whether final fields may still change
 */
record ProofContext(
        CompiledCode classes,
        Accessors accessors,
        Terms terms,
        String className,
        boolean inConstructor,
        Effort effort) {
    boolean mayInitialize(String used) {
        return classes.mayInitialize(used, className);
    }

    /** How hard to try: how many states that could be joined stay apart, and after how many steps to give up. */
    record Effort(int mostAlike, int mostSteps) {}
}
