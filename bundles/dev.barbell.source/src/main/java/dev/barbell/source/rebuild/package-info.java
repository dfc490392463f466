/** Compiles edited files, and those that they bear on, without the project's build. */
@NullMarked
package dev.barbell.source.rebuild;

import org.jspecify.annotations.NullMarked;
