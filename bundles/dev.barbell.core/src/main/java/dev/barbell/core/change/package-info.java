/** Compares a project's files with those that its tests were recorded on. */
package dev.barbell.core.change;
