/** The Call Paths view. */
package dev.barbell.ui.paths;
