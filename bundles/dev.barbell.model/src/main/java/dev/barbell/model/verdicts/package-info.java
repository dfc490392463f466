/** Verdicts on tests that add nothing to another's call sequence and coverage. */
package dev.barbell.model.verdicts;
