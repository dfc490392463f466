/** Nikolik's test diversity: how differently the tests push each conditional. docs/diversity.md has the definitions. */
@NullMarked
package dev.barbell.model.diversity;

import org.jspecify.annotations.NullMarked;
