package dev.barbell.cli.output;

/** How a command prints its result. */
public enum Format {
    TEXT,
    JSON,
    CSV
}
