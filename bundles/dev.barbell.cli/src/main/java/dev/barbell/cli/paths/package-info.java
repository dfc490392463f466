/** The commands that say which ways the tests take through the code. */
package dev.barbell.cli.paths;
