/** The command that measures how differently the tests push the code. */
package dev.barbell.cli.diversity;
