/** The command that opens a workbench on a project. */
package dev.barbell.cli.ide;
