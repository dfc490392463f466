/** The Mutants view. */
package dev.barbell.ui.mutants;
