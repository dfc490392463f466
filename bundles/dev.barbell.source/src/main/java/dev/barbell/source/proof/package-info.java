/** Proves pieces impossible, by running the probed bytecode on unknown values. */
package dev.barbell.source.proof;
