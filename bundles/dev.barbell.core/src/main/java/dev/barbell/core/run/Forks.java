package dev.barbell.core.run;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Works through batches of test classes, so many at a time. The first failure ends them all. */
final class Forks {
    interface Work {
        /** {@code fork} is from 1 to the number of forks, and no other batch has it at that time. */
        void on(List<String> classes, int fork) throws IOException, InterruptedException;
    }

    private Forks() {}

    static void each(List<List<String>> batches, int forks, Work work) throws IOException, InterruptedException {
        Queue<List<String>> waiting = new ConcurrentLinkedQueue<>(batches);
        Tasks.inParallel(Math.min(forks, batches.size()), Duration.ofMinutes(1), fork -> {
            for (List<String> batch = waiting.poll(); batch != null; batch = waiting.poll()) {
                work.on(batch, fork);
            }
        });
    }
}
