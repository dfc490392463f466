package dev.barbell.benchmark;

/** One subject's figures, all taken one after another. */
record Measurement(
        String subject,
        SuiteRun plain,
        SuiteRun barbell,
        SuiteRun jacoco,
        SuiteRun clover,

        double rankSeconds,
        double javacSeconds,
        PathFigures paths) {}
