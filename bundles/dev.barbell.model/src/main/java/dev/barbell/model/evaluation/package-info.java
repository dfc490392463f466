/** Scores orders of tests by how soon they show known faults. */
package dev.barbell.model.evaluation;
