/** A project as its build describes it, whichever build that is, and its settings. */
package dev.barbell.core.project;
