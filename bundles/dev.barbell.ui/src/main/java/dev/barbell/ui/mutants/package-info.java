/** The Mutants view. */
@NullMarked
package dev.barbell.ui.mutants;

import org.jspecify.annotations.NullMarked;
