package dev.barbell.ui.failures;

import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.launch.BackgroundRunner;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the status bar says of the runs on save. {@code detail} is its tooltip. */
record SaveStatus(Level level, String text, String detail) {
    static final SaveStatus OFF = new SaveStatus(Level.NONE, "", "");
    static final SaveStatus WAITING = new SaveStatus(Level.NONE, "Tests run on save", "");
    static final SaveStatus RUNNING = new SaveStatus(Level.NONE, "Running tests...", "");

    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
    private static volatile SaveStatus current = OFF;

    /** Of several builds, the last of these is shown. */
    enum Level {
        NONE,
        PASSED,
        IN_DOUBT,
        FAILED
    }

    static SaveStatus of(BackgroundRunner.Result result) {
        List<RunReport.Ran> failures = result.report().failures();
        if (!failures.isEmpty()) {
            return new SaveStatus(
                    Level.FAILED,
                    "✗ " + NumberFormats.count(failures.size(), "test") + " failed",
                    failures.get(0).id() + ": " + failures.get(0).result().failure());
        }
        return result.warnings().isEmpty()
                ? new SaveStatus(
                        Level.PASSED,
                        "✓ All tests pass",
                        "The last save affected "
                                + NumberFormats.count(result.report().tests().size(), "test method") + ".")
                : problem(String.join("\n", result.warnings()));
    }

    static SaveStatus failing(TestMethod test) {
        return new SaveStatus(Level.FAILED, "✗ " + test.methodName(), test.name() + " has failed. The run goes on.");
    }

    static SaveStatus problem(String message) {
        return new SaveStatus(Level.IN_DOUBT, "⚠ Tests: no verdict", message);
    }

    static SaveStatus current() {
        return current;
    }

    static void show(SaveStatus status) {
        current = status;
        LISTENERS.forEach(Runnable::run);
    }

    /** Any thread may call the listener. The result removes it. */
    static Runnable listen(Runnable listener) {
        LISTENERS.add(listener);
        return () -> LISTENERS.remove(listener);
    }
}
