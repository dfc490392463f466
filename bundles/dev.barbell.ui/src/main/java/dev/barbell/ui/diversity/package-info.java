/** The Diversity view, and the counts beside each conditional in the editor. */
package dev.barbell.ui.diversity;
