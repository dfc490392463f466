package dev.barbell.core.project;

/** What runs tests in a JVM. The agent's Framework has the same names. */
public enum Framework {
    PLATFORM,
    JUNIT4,
    JUNIT3,
    TESTNG
}
