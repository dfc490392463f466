package dev.barbell.core.jvm;

import java.time.Duration;
import java.util.regex.Pattern;

/** The words for the ways in which a test JVM is lost. Each completes "The test JVM...". */
public final class JvmLoss {
    private static final String TIME_LIMIT = "was stopped at the time limit of ";
    private static final String EXITED = " while it ran, by System.exit or a crash";
    private static final String EXIT_CODE = "ended with exit code ";

    /**
     * A test may catch an overflow, and say so in its own words. A lack of memory ends Surefire's JVM, and gives exit
     * code 3 with ExitOnOutOfMemoryError.
     */
    private static final Pattern LIMIT_REACHED = Pattern.compile(
            "(?i:stack[ -]?overflow|out[ -]?of[ -]?memory)|Timeout\\w*(Exception|Error)|TimedOut|timed out|exceeded timeout|"
                    + String.join("|", TIME_LIMIT, EXITED, "JVM " + EXIT_CODE + "3\\b"));

    private JvmLoss() {}

    static String stoppedAt(Duration limit) {
        return TIME_LIMIT + limit.toSeconds() + " s";
    }

    static String endedWith(int exitCode) {
        return EXIT_CODE + exitCode;
    }

    static String duringATest(String cause) {
        return cause + EXITED;
    }

    /** Whether a failure says that the stack, the memory or the time has run out. */
    public static boolean isAtALimit(String stackTrace) {
        return LIMIT_REACHED.matcher(stackTrace).find();
    }
}
