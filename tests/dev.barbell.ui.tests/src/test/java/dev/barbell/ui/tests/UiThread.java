package dev.barbell.ui.tests;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;

final class UiThread {
    private static final long SETTLING_NANOS = 3_000_000_000L;
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    /** The longest that one event takes, and the same without the garbage collector's pauses. */
    record Hold(long millis, long ownMillis) {}

    private UiThread() {}

    /** Watches until the jobs have ended and the drawing has settled. */
    static Hold longestHold(Runnable action) throws InterruptedException {
        Display display = Display.getCurrent();
        display.asyncExec(action);
        Hold longest = new Hold(0, 0);
        for (long busy = System.nanoTime(); System.nanoTime() - busy < SETTLING_NANOS; ) {
            long pausedBefore = pausedMillis();
            long start = System.nanoTime();
            boolean worked = display.readAndDispatch();
            long millis = (System.nanoTime() - start) / 1_000_000;
            longest = new Hold(
                    Math.max(longest.millis(), millis),
                    Math.max(longest.ownMillis(), millis - (pausedMillis() - pausedBefore)));
            busy = Job.getJobManager().find("dev.barbell").length > 0 ? System.nanoTime() : busy;
            Thread.sleep(worked ? 0 : 1);
        }
        return longest;
    }

    private static long pausedMillis() {
        return COLLECTORS.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
