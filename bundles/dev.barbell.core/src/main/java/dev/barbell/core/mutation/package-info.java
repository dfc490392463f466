/** Runs PIT, and reads its reports. */
@NullMarked
package dev.barbell.core.mutation;

import org.jspecify.annotations.NullMarked;
