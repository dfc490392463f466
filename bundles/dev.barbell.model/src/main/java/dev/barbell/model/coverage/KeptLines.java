package dev.barbell.model.coverage;

import java.util.function.IntPredicate;

/** The lines of two versions of a file that have the same statements, in the same order within each method. */
public record KeptLines(IntPredicate before, IntPredicate after) {}
