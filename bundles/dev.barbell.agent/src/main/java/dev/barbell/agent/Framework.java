package dev.barbell.agent;

/** What runs the tests in a JVM. The controller's Framework has the same names. */
public enum Framework {
    PLATFORM("PlatformAdapter"),
    JUNIT4("JUnit4Adapter"),
    JUNIT3("JUnit3Adapter"),
    TESTNG("TestNgAdapter");

    private final String adapter;

    Framework(String adapter) {
        this.adapter = adapter;
    }

    String adapterClass() {
        return "dev.barbell.runner." + adapter;
    }
}
