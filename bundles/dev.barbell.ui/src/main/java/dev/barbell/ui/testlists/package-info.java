/** The views that list redundant tests, and the tests that run some code. */
package dev.barbell.ui.testlists;
