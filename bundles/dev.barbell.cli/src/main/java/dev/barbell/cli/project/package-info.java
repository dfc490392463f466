/** Learns a project's layout: from Maven, or from the options of the command line. */
package dev.barbell.cli.project;
