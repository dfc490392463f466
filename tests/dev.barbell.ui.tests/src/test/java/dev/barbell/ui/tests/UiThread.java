package dev.barbell.ui.tests;

import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;

final class UiThread {
    private static final long SETTLING_NANOS = 3_000_000_000L;

    private UiThread() {}

    /** The longest that one event takes, in milliseconds, until the jobs have ended and the drawing has settled. */
    static long longestHold(Runnable action) throws InterruptedException {
        Display display = Display.getCurrent();
        display.asyncExec(action);
        long longest = 0;
        for (long busy = System.nanoTime(); System.nanoTime() - busy < SETTLING_NANOS; ) {
            long start = System.nanoTime();
            boolean worked = display.readAndDispatch();
            longest = Math.max(longest, System.nanoTime() - start);
            busy = Job.getJobManager().find("dev.barbell").length > 0 ? System.nanoTime() : busy;
            Thread.sleep(worked ? 0 : 1);
        }
        return longest / 1_000_000;
    }
}
