/** Reads tables of the tests that reveal known faults, by which strategies are scored. */
package dev.barbell.core.evaluation;
