/** Line coverage in Java editors, its hover, and the Coverage view. */
package dev.barbell.ui.coverage;
