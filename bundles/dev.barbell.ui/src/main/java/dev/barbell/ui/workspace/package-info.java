/** Reads workspace projects as Barbell's projects, keeps a session for each, and finds their code. */
package dev.barbell.ui.workspace;
