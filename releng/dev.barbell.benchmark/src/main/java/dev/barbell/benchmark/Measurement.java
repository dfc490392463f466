package dev.barbell.benchmark;

import java.util.List;

/**
 * One subject's figures, all taken one after another.
 *
 * @param gaps how many files and methods Barbell could not instrument or resolve
 * @param differences the test methods whose outcome is not the same with Barbell as in Surefire's reports
 */
record Measurement(
        String subject,
        SuiteRun plain,
        SuiteRun barbell,
        SuiteRun jacoco,
        SuiteRun clover,
        int gaps,
        List<String> differences,
        double rankSeconds,
        double javacSeconds,
        PathFigures paths) {}
