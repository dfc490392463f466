package dev.barbell.core;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.change.FolderWatcher;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.host.ProjectBusyException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.FilesWrittenByTests;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;

/** Runs the affected tests after each save. A round is an ordinary run, in new JVMs, so it has the same verdict. */
public final class WatchLoop {
    private static final int RETRY_MILLIS = 500;

    /** So many rounds in a row may start for files that changed during the one before. Tests may be writing them. */
    private static final int MOST_REPEATS = 4;

    /** What the user can ask for, from any thread. */
    public enum Request implements Event {
        AFFECTED,
        ALL,
        QUIT
    }

    private sealed interface Event {}

    private record Saved(Set<Path> files) implements Event {}

    private record Broken(Exception cause) implements Event {}

    private record RoundEnded() implements Event {}

    private final ProjectSession session;
    private final OrderRequest order;
    private final WatchListener listener;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

    /** The files that have changed during each of the last rounds, whose number is {@code repeats}. */
    private final Set<Path> repeated = new HashSet<>();

    /** Those that went on doing so, such as a log of this very command. They start no further round. */
    private final Set<Path> ignored = new HashSet<>();

    private int repeats;

    WatchLoop(ProjectSession session, OrderRequest order, WatchListener listener) {
        this.session = session;
        this.listener = listener;
        this.order = order;
    }

    public void request(Request request) {
        events.add(request);
    }

    /** Starts with a round, and returns on {@link Request#QUIT}. */
    public void run(List<Path> folders) throws IOException, InterruptedException {
        try (FolderWatcher watcher = new FolderWatcher(folders);
                ResidentRunner runner = session.resident(order)) {
            Thread saves = new Thread(() -> forward(watcher), "Barbell file watcher");
            saves.setDaemon(true);
            saves.start();
            for (Request next = Request.AFFECTED; next != Request.QUIT; ) {
                Optional<Request> meanwhile = round(next, runner, watcher);
                next = meanwhile.isPresent() ? meanwhile.get() : awaitRequest(runner);
            }
        }
    }

    private void forward(FolderWatcher watcher) {
        try {
            while (true) {
                events.add(new Saved(watcher.next()));
            }
        } catch (IOException | InterruptedException | RuntimeException e) {
            events.add(new Broken(e));
        }
    }

    private Event take() throws InterruptedException {
        Event event = events.take();
        if (event instanceof Broken broken) {
            Throwables.throwIfUnchecked(broken.cause());
            throw new IllegalStateException(broken.cause());
        }
        return event;
    }

    private Request awaitRequest(ResidentRunner runner) throws InterruptedException {
        runner.prepare();
        events.removeIf(this::isIgnored);
        if (events.isEmpty()) {
            listener.idle();
        }
        Event event = take();
        while (isIgnored(event)) {
            event = take();
        }
        return event instanceof Request request ? request : Request.AFFECTED;
    }

    private boolean isIgnored(Event event) {
        return event instanceof Saved saved && ignored.containsAll(saved.files());
    }

    /** Returns what has been asked for meanwhile. A save of code or a request cancels the round. */
    private Optional<Request> round(Request request, ResidentRunner runner, FolderWatcher watcher)
            throws InterruptedException {
        Thread round = new Thread(
                () -> {
                    try {
                        runTests(request, runner);
                    } finally {
                        events.add(new RoundEnded());
                    }
                },
                "Barbell round");
        round.start();
        Request next = null;
        Set<Path> changed = new HashSet<>();
        try {
            for (Event event = take(); !(event instanceof RoundEnded); event = take()) {
                if (event instanceof Saved saved && saved.files().stream().noneMatch(watcher::isCode)) {
                    changed.addAll(saved.files());
                } else if (next != Request.QUIT) {
                    next = event instanceof Request asked ? asked : Request.AFFECTED;
                    round.interrupt();
                }
            }
        } finally {
            round.interrupt();
            Uninterruptibles.joinUninterruptibly(round);
        }
        changed.removeAll(new FilesWrittenByTests(session.root()).read());
        changed.removeAll(ignored);
        repeats = next == null && !changed.isEmpty() ? repeats + 1 : 0;
        if (repeats == 1) {
            repeated.clear();
            repeated.addAll(changed);
        }
        repeated.retainAll(changed);
        if (repeats > MOST_REPEATS) {
            repeats = 0;
            ignored.addAll(repeated);
            listener.problem(Collections.min(repeated.isEmpty() ? changed : repeated)
                    + " changes during each round, so the last verdict may be old. "
                    + (repeated.isEmpty()
                            ? "Save again or rerun."
                            : "It starts no further round. Rerun if a test reads it."));
        }
        return Optional.ofNullable(repeats > 0 ? Request.AFFECTED : next);
    }

    private void runTests(Request request, ResidentRunner runner) {
        try {
            BuildHost host = listener.started();
            while (true) {
                try {
                    listener.finished(request == Request.ALL ? runner.runAll(host) : runner.runAffected(host));
                    return;
                } catch (ProjectBusyException e) {
                    host.progress().stage("Waiting for another Barbell", Progress.UNKNOWN);
                    Thread.sleep(RETRY_MILLIS);
                }
            }
        } catch (InterruptedException | CancellationException | ClosedByInterruptException e) {
            listener.cancelled();
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            if (Thread.currentThread().isInterrupted()) {
                listener.cancelled();
            } else {
                listener.problem(
                        e instanceof InputException
                                ? String.valueOf(e.getMessage())
                                : "Barbell failed: " + e
                                        + ". 'barbell run --affected --verbose' shows the stack trace.");
            }
        }
    }
}
