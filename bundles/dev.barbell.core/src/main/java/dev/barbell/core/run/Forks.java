package dev.barbell.core.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Works through batches of test classes, so many at a time. The first failure ends them all. */
final class Forks {
    interface Work {
        /** {@code fork} is from 1 to the number of forks, and no other batch has it at that time. */
        void on(List<String> classes, int fork) throws IOException, InterruptedException;
    }

    private Forks() {}

    static void each(List<List<String>> batches, int forks, Work work) throws IOException, InterruptedException {
        Queue<List<String>> waiting = new ConcurrentLinkedQueue<>(batches);
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletionService<Integer> ended = new ExecutorCompletionService<>(threads);
        try {
            List<Future<Integer>> running = new ArrayList<>();
            for (int number = 1; number <= Math.min(forks, batches.size()); number++) {
                int fork = number;
                running.add(ended.submit(() -> {
                    for (List<String> batch = waiting.poll(); batch != null; batch = waiting.poll()) {
                        work.on(batch, fork);
                    }
                    return fork;
                }));
            }
            for (int left = running.size(); left > 0; left--) {
                Tasks.result(ended.take());
            }
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }
}
