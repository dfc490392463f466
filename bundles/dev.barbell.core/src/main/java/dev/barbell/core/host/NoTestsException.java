package dev.barbell.core.host;

/** There is no test where one was asked for. */
public final class NoTestsException extends InputException {
    private static final long serialVersionUID = 1;

    public NoTestsException(String where) {
        super("No JUnit tests found in " + where
                + ". Add a test, or check the build's test folders and naming patterns.");
    }
}
