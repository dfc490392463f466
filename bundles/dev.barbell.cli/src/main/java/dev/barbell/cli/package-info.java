/** The command line's entrance. Each feature's commands are in a package below. */
package dev.barbell.cli;
