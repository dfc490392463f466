package dev.barbell.core.run;

import dev.barbell.core.io.Tasks;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Threads that take work from one queue, in its order. Two never work on the same class at once. */
final class Workers<T> {
    /** {@code worker} counts from 0. */
    interface Work<T> {
        void run(T item, int worker) throws IOException, InterruptedException;
    }

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Deque<T> queue;
    private final Function<T, Set<String>> classesOf;
    private final Set<String> busy = new HashSet<>();

    Workers(List<T> items, Function<T, Set<String>> classesOf) {
        queue = new ArrayDeque<>(items);
        this.classesOf = classesOf;
    }

    /** One worker is the calling thread. Of several, the first that throws ends all. */
    void run(int count, Work<T> work) throws IOException, InterruptedException {
        if (count == 1) {
            drain(0, work);
            return;
        }
        Tasks.inParallel(count, PATIENCE, number -> drain(number - 1, work));
    }

    private void drain(int worker, Work<T> work) throws IOException, InterruptedException {
        for (T item = take(); item != null; item = take()) {
            work.run(item, worker);
            release(item);
        }
    }

    private synchronized @Nullable T take() throws InterruptedException {
        while (!queue.isEmpty()) {
            for (Iterator<T> items = queue.iterator(); items.hasNext(); ) {
                T item = items.next();
                if (busy.isEmpty() || Collections.disjoint(busy, classesOf.apply(item))) {
                    items.remove();
                    busy.addAll(classesOf.apply(item));
                    return item;
                }
            }
            wait();
        }
        return null;
    }

    private synchronized void release(T item) {
        busy.removeAll(classesOf.apply(item));
        notifyAll();
    }
}
