/** The command that writes the HTML report. */
package dev.barbell.cli.report;
