package dev.barbell.cli.command;

import dev.barbell.cli.output.Format;
import picocli.CommandLine.Option;

/** The option that most commands share. */
public final class FormatOption {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    public Format format() {
        return format;
    }
}
