package dev.barbell.runner;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinWorkerThread;

/** Gives each run of a campaign its own classes and thread, and puts back what it may have set in the JDK. */
final class RunIsolation {
    /** A fault can make a test print without end. */
    static final class DiscardingStream extends PrintStream {
        DiscardingStream() {
            super(new OutputStream() {
                @Override
                public void write(int unread) {}

                @Override
                public void write(byte[] unread, int from, int length) {}
            });
        }
    }

    private static final long STACK_BYTES = 2 << 20;
    private static final long MILLIS_TO_WIND_DOWN = 100;

    private final FreshClassLoader.ClassBytesCache shelf = new FreshClassLoader.ClassBytesCache();
    private final ThreadGroup group = new ThreadGroup("barbell-trials");
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();
    private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
    private final TimeZone timeZone = TimeZone.getDefault();
    private final InputStream in = System.in;
    private final PrintStream out;
    private final PrintStream err;

    RunIsolation(boolean showOutput) {

        out = showOutput ? System.out : new DiscardingStream();
        err = showOutput ? System.err : new DiscardingStream();
    }

    /**
     * Waits for so many milliseconds, or with 0 for good. Returns false if a thread of the run is still alive, or the
     * runs so far have left too much in the heap.
     */
    boolean run(Runnable work, long millis) {
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        TimeZone.setDefault(timeZone);
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Thread.setDefaultUncaughtExceptionHandler(null);
        // Tests may ask for the name of their thread.
        Thread thread = new Thread(group, work, "main", STACK_BYTES);
        thread.setContextClassLoader(new FreshClassLoader(shelf));
        thread.start();
        try {
            thread.join(millis);
            Thread[] left = new Thread[group.activeCount() + 1];
            for (Thread each : Arrays.copyOf(left, group.enumerate(left))) {
                if (!(each instanceof ForkJoinWorkerThread)) {
                    each.join(MILLIS_TO_WIND_DOWN);
                    if (each.isAlive()) {
                        return false;
                    }
                }
            }
            return hasRoom();
        } catch (InterruptedException byTheTest) {
            return false;
        }
    }

    /** Caches in the JDK and the frameworks can hold on to a run's classes. */
    private static boolean hasRoom() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2) {
            return true;
        }
        System.gc();
        return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 5;
    }
}
