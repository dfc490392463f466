package dev.barbell.core.host;

/** Something that the user can put right. The message is one line, with the cause and the next step. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message.strip().replaceAll("\\s*\\R\\s*", " "));
    }

    public InputException(String message, Throwable cause) {
        this(message);
        initCause(cause);
    }

    public static InputException doesNotCompile(String firstError) {
        return new InputException("The project does not compile: " + firstError + ". Fix that and try again.");
    }
}
