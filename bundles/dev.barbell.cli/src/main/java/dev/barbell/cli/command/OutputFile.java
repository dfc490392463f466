package dev.barbell.cli.command;

import dev.barbell.core.host.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A file that the user has asked for. */
public final class OutputFile {
    private OutputFile() {}

    /** Makes its folder. It refuses a place that cannot be written before any long work is done. */
    public static Path prepare(Path file) {
        Path path = file.toAbsolutePath().normalize();
        try {
            Path folder = Files.createDirectories(Objects.requireNonNullElse(path.getParent(), path));
            if (!Files.isDirectory(path) && Files.isWritable(Files.exists(path) ? path : folder)) {
                return path;
            }
        } catch (IOException e) {
            // The message below serves both cases.
        }
        throw new InputException("Cannot write the file " + file + ". Name a file in a folder that you may write to.");
    }
}
