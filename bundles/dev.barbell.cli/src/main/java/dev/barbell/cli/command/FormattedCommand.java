package dev.barbell.cli.command;

import dev.barbell.cli.output.Format;
import picocli.CommandLine.Option;

/** A command that prints its result as text, JSON or CSV. */
public abstract class FormattedCommand extends ProjectCommand {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    protected final Format format() {
        return format;
    }
}
