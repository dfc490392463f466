/** What a run of the suite saw: each test's outcome, duration and traces, and who gets credit for shared work. */
package dev.barbell.model.recording;
