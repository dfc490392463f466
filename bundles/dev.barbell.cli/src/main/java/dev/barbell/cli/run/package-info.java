/** The commands that record and run tests, in one process or in shards. */
package dev.barbell.cli.run;
