/** Running the affected tests on each save, and showing the failures with their causes. */
package dev.barbell.ui.failures;
