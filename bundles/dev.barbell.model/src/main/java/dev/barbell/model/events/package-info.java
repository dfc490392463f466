/** The calls that tests make, and their weights by six factors. docs/events.md has the definitions. */
package dev.barbell.model.events;
