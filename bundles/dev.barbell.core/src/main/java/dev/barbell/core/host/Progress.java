package dev.barbell.core.host;

import java.util.concurrent.CancellationException;

/** Shows how far the work is. Any thread may call it. */
public interface Progress {
    int UNKNOWN = 0;

    /** Starts a stage of so many steps, which ends the one before. */
    void stage(String name, int steps);

    void step(String what);

    boolean isCancelled();

    default void checkCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }
}
