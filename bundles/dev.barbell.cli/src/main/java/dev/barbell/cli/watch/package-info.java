/** The command that runs the affected tests after each save. */
package dev.barbell.cli.watch;
