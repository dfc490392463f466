package dev.barbell.source.compiler;

import java.util.List;
import java.util.regex.Pattern;

/** An error at a line of a file. One that is about no file has an empty name. */
public record CompileError(String file, int line, String message) {
    private static final Pattern ERROR = Pattern.compile("^(.+\\.java):(\\d+): error: (.*)$", Pattern.MULTILINE);

    /** Reads what a failed compiler printed in the form {@code file:line: error: message}. */
    public static List<CompileError> parse(String output) {
        List<CompileError> errors = ERROR.matcher(output)
                .results()
                .map(error -> new CompileError(error.group(1), Integer.parseInt(error.group(2)), error.group(3)))
                .toList();
        if (!errors.isEmpty()) {
            return errors;
        }
        String first = output.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("Picked up ") && !line.startsWith("warning"))
                .findFirst()
                .orElse("the compiler failed without a message");
        return List.of(new CompileError("", 0, first));
    }

    public boolean isCodeTooLarge() {
        return message.contains("code too large") || message.contains("65535 bytes");
    }
}
