package dev.barbell.core.host;

import java.util.concurrent.CancellationException;

/** Shows how far the work is. Any thread may call it. */
public interface Progress {
    int UNKNOWN = 0;

    /** For work that goes on beside other work, whose progress is shown. */
    Progress SILENT = new Progress() {
        @Override
        public void stage(String name, int steps) {}

        @Override
        public void step(String what) {}

        @Override
        public boolean isCancelled() {
            return false;
        }
    };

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
