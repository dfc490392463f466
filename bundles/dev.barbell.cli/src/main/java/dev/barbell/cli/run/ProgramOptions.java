package dev.barbell.cli.run;

import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.ProgramCase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that record a program in place of the tests. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProgramOptions {
    @Option(names = "--main", required = true, paramLabel = "CLASS", description = "The class with the main method.")
    private String mainClass;

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "The name of the test case.")
    private String name;

    @Option(names = "--arg", paramLabel = "ARG", description = "An argument for the program. May be repeated.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Its standard input (default: Barbell's own).")
    private @Nullable Path input;

    ProgramCase toCase() {
        if (input != null && (!Files.isReadable(input) || Files.isDirectory(input))) {
            throw new InputException("Cannot read " + input + ". Name a file for --input, or leave it out.");
        }
        return new ProgramCase(mainClass, name, arguments, input == null ? null : input.toAbsolutePath());
    }
}
