/** The Test Ranking view. */
package dev.barbell.ui.ranking;
