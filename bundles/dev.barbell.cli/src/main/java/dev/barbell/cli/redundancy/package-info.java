/** The command that finds the tests which add nothing. */
package dev.barbell.cli.redundancy;
