package dev.barbell.runner;

/** Runs one test method with one generation of JUnit, from the thread's context class loader. */
interface SingleTestRunner {
    /** Hears of each invocation. One that an assumption ends counts as passed, and one that is skipped is not told. */
    interface Report {
        void passed();

        void failed(Throwable cause);
    }

    /** Returns the {@code uniqueId} that finds the test faster next time, or an empty one. */
    String run(String className, String name, String uniqueId, Report report) throws ClassNotFoundException;

    static Class<?> load(String className) throws ClassNotFoundException {
        return Class.forName(className, false, Thread.currentThread().getContextClassLoader());
    }
}
