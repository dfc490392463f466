/** Markers on redundant tests and untested paths, their upkeep and their quick fixes. */
package dev.barbell.ui.markers;
