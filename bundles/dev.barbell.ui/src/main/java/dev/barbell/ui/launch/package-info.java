/** Runs tests as a JUnit launch, so that the Console and the JUnit view show them. */
package dev.barbell.ui.launch;
