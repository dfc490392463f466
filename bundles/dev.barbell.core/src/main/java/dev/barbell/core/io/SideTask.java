package dev.barbell.core.io;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Work that may be started early, on a thread of its own. Closing it cancels the work, and waits for its end. */
public final class SideTask<T> implements AutoCloseable {
    private final FutureTask<T> task;
    private final Thread thread;

    public SideTask(Callable<T> work) {
        task = new FutureTask<>(work);
        thread = new Thread(task, "Barbell side task");
    }

    public void start() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
    }

    /** Throws what the work threw. */
    public T result() throws IOException, InterruptedException {
        start();
        return Tasks.result(task);
    }

    @Override
    public void close() {
        task.cancel(true);
        Uninterruptibles.joinUninterruptibly(thread);
    }
}
