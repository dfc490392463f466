/** Finds the scopes that users name, for test diversity. */
@NullMarked
package dev.barbell.core.diversity;

import org.jspecify.annotations.NullMarked;
