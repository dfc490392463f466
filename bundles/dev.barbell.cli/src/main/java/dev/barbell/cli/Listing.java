package dev.barbell.cli;

import dev.barbell.cli.output.Terminal;
import java.io.IOException;

/** What is left to do once a command has its figures, and its progress bar is gone. */
interface Listing {
    void print(Terminal terminal) throws IOException;
}
