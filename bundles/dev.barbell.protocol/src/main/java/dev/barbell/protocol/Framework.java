package dev.barbell.protocol;

/** What runs the tests in a JVM. */
public enum Framework {
    PLATFORM("PlatformAdapter"),
    JUNIT4("JUnit4Adapter"),
    JUNIT3("JUnit3Adapter"),
    TESTNG("TestNgAdapter");

    /** The runner's class that follows a build's run on it. */
    public final String adapter;

    Framework(String adapter) {
        this.adapter = adapter;
    }
}
