package dev.barbell.protocol;

/** What runs the tests in a JVM. */
public enum Framework {
    PLATFORM,
    JUNIT4,
    JUNIT3,
    TESTNG
}
