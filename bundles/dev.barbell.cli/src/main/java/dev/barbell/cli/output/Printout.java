package dev.barbell.cli.output;

import java.io.IOException;

/** What is left to do once a command has its result, and its progress bar is gone. */
public interface Printout {
    void printTo(Terminal terminal) throws IOException;
}
