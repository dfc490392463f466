/** The command that runs PIT. */
package dev.barbell.cli.mutation;
