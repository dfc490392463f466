package dev.barbell.cli.command;

import dev.barbell.cli.output.Terminal;

/** What a command needs of the one above it. */
public interface TopLevelCommand {
    Terminal terminal();

    boolean verbose();
}
