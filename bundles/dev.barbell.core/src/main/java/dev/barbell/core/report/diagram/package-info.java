/** Graphs of call paths and of the risk network: their content, their layout and their look, for any renderer. */
package dev.barbell.core.report.diagram;
