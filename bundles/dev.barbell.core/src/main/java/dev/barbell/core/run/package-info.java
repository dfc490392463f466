/** Records and runs a project's tests. */
package dev.barbell.core.run;
