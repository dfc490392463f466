/** Which tests kill which mutants. */
@NullMarked
package dev.barbell.model.mutation;

import org.jspecify.annotations.NullMarked;
