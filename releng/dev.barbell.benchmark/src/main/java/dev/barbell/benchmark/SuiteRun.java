package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One run of a whole suite, from clean.
 *
 * @param seconds of the whole command
 * @param testSeconds from the start of the test JVM to its end
 */
record SuiteRun(Ending ending, double seconds, double testSeconds, Counts counts) {
    enum Ending {
        FINISHED,
        STOPPED,
        NOT_COMPILED
    }

    /** As Surefire counts them. The names are those in the JSON of {@code barbell record}. */
    record Counts(int tests, int failed, int skipped) {}

    private record Timing(double seconds) {}

    private static final Pattern TOTALS =
            Pattern.compile("(?m)Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: (\\d+)$");

    static SuiteRun ofMaven(TimedRun run) throws IOException {
        String output = run.output();
        Matcher totals = TOTALS.matcher(output);
        if (totals.find()) {
            int failed = Integer.parseInt(totals.group(2)) + Integer.parseInt(totals.group(3));
            Counts counts = new Counts(Integer.parseInt(totals.group(1)), failed, Integer.parseInt(totals.group(4)));
            return new SuiteRun(Ending.FINISHED, run.seconds(), run.testSeconds(), counts);
        }
        if (!run.stopped() && !output.contains("COMPILATION ERROR")) {
            throw new IllegalStateException("Maven ran no tests. See " + run.log() + ".");
        }
        Ending ending = run.stopped() ? Ending.STOPPED : Ending.NOT_COMPILED;
        return new SuiteRun(ending, run.seconds(), run.testSeconds(), new Counts(0, 0, 0));
    }

    static SuiteRun ofBarbell(TimedRun run) throws IOException {
        String json = run.succeeded().json();
        return new SuiteRun(
                Ending.FINISHED,
                run.seconds(),
                new Gson().fromJson(json, Timing.class).seconds(),
                new Gson().fromJson(json, Counts.class));
    }
}
