/** Prints results and progress. */
package dev.barbell.cli.output;
