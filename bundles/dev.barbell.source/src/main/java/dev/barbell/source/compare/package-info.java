/** Compares two versions of a Java file by their syntax alone, so it needs no class path and no build. */
package dev.barbell.source.compare;
