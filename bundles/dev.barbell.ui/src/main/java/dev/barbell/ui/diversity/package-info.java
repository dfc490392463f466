/** The Diversity view, and the counts beside each conditional in the editor. */
@NullMarked
package dev.barbell.ui.diversity;

import org.jspecify.annotations.NullMarked;
