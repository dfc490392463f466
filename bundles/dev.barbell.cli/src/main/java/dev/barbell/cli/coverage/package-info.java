/** The command that shows and exports coverage. */
package dev.barbell.cli.coverage;
