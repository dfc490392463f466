/** Runs long work off the UI thread, with progress, and tells the user when it fails. */
package dev.barbell.ui.jobs;
