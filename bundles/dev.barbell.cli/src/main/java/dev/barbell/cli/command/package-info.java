/** What all commands share: their base class, their host and their common options. */
package dev.barbell.cli.command;
