package dev.barbell.core.io;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Waits for work on other threads. */
public final class Tasks {
    public interface Worker {
        /** {@code number} is from 1. */
        void work(int number) throws IOException, InterruptedException;
    }

    private Tasks() {}

    /** The first failure ends them all. It then waits up to {@code patience} for the others, which end their JVMs. */
    @SuppressWarnings("CheckReturnValue") // Nothing more can be done about a worker that outlasts the wait.
    public static void inParallel(int workers, Duration patience, Worker worker)
            throws IOException, InterruptedException {
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletionService<Integer> ended = new ExecutorCompletionService<>(threads);
        try {
            List<Future<Integer>> started = IntStream.rangeClosed(1, workers)
                    .mapToObj(number -> ended.submit(() -> {
                        worker.work(number);
                        return number;
                    }))
                    .toList();
            for (int left = started.size(); left > 0; left--) {
                result(ended.take());
            }
        } finally {
            threads.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(threads, patience);
        }
    }

    /** However it ends. Nothing if it has thrown. */
    public static <T> Optional<T> awaitEnd(Future<T> task) {
        try {
            return Optional.of(Uninterruptibles.getUninterruptibly(task));
        } catch (ExecutionException thrownToWhoeverAsksForTheResult) {
            return Optional.empty();
        }
    }

    /** Throws what the work threw. */
    public static <T> T result(Future<T> task) throws IOException, InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(e);
        }
    }
}
