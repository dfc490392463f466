/** A project as its build describes it, whichever build that is. */
package dev.barbell.core.project;
