package dev.barbell.source.proof;

/**
 * What the proof of one region shares with that of the accessors which it calls.
 *
 * @param inConstructor whether final fields may still change
 */
record ProofContext(CompiledCode classes, Accessors accessors, Terms terms, boolean inConstructor) {}
