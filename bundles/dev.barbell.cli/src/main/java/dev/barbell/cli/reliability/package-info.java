/** The commands that find, measure and predict the code that most needs guarding. */
package dev.barbell.cli.reliability;
