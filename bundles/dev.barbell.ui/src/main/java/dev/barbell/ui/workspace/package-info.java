/** Reads workspace projects as Barbell's projects, and imports those that the command line hands over. */
package dev.barbell.ui.workspace;
