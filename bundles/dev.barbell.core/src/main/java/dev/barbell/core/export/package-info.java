/** Writes results in other programs' formats. Whatever came from the user's code stays text in them. */
package dev.barbell.core.export;
