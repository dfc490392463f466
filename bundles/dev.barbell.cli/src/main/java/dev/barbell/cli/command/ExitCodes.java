package dev.barbell.cli.command;

/** What the command line's process ends with. */
public final class ExitCodes {
    public static final int DONE = 0;
    public static final int TEST_FAILED = 1;
    public static final int BELOW_MINIMUM = 1;
    public static final int BAD_INPUT = 2;
    public static final int BARBELL_FAILED = 3;

    private ExitCodes() {}
}
