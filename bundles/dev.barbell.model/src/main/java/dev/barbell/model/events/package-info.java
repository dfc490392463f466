/** The calls that tests make, and their weights by six factors. docs/events.md has the definitions. */
@NullMarked
package dev.barbell.model.events;

import org.jspecify.annotations.NullMarked;
