/** Finds why a test has failed, by running it again: alone, after earlier tests, and without edits. */
package dev.barbell.core.diagnosis;
