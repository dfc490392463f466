/** The commands of the command line. */
package dev.barbell.cli;
