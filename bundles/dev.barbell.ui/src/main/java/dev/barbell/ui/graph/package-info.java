/** Shows a laid-out diagram through a renderer, with zoom, pan, search, keys and export. */
package dev.barbell.ui.graph;
