package dev.barbell.cli.output;

import dev.barbell.core.host.Progress;
import dev.barbell.model.program.ShortNames;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;

/**
 * One line on standard error that redraws itself. Without a terminal it prints a new line now and then. If verbose, it
 * names each stage.
 */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final int BAR_WIDTH = 20;
    private static final int REDRAW_MILLIS = 100;
    private static final int SECONDS_BETWEEN_LINES = 30;

    private final Terminal terminal;
    private final boolean verbose;
    private final Timer timer = new Timer(true);
    private final long start = System.nanoTime();
    private String stage = "";
    private String current = "";
    private int steps;
    private int done;
    private int linesPrinted;

    public ProgressBar(Terminal terminal, boolean verbose) {
        this.terminal = terminal;
        this.verbose = verbose;
        TimerTask redraw = new TimerTask() {
            @Override
            public void run() {
                draw();
            }
        };
        timer.schedule(redraw, REDRAW_MILLIS, REDRAW_MILLIS);
    }

    @Override
    public synchronized void stage(String name, int stepCount) {
        if (verbose && !name.equals(stage)) {
            terminal.message(String.format(Locale.ROOT, "[%.1f s] %s", seconds(), name));
        }
        stage = name;
        steps = stepCount;
        done = 0;
        current = "";
    }

    @Override
    public synchronized void step(String what) {
        done++;
        current = what;
    }

    @Override
    public boolean isCancelled() {
        return Thread.currentThread().isInterrupted();
    }

    /** Prints a line that stays, above the bar. */
    public synchronized void tell(String message) {
        if (isShown()) {
            terminal.status("");
        }
        terminal.message(message);
    }

    private double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    private boolean isShown() {
        return !verbose && terminal.errColumns() > 0 && !stage.isEmpty();
    }

    private synchronized void draw() {
        if (!isShown()) {
            if (!stage.isEmpty() && seconds() >= (linesPrinted + 1) * SECONDS_BETWEEN_LINES) {
                linesPrinted++;
                terminal.message(String.format(
                        Locale.ROOT,
                        "[%.0f s] %s%s",
                        seconds(),
                        stage,
                        steps != UNKNOWN ? ": " + done + " of " + steps : done > 0 ? ": " + done : ""));
            }
            return;
        }
        String count = done == 0 ? "" : " " + done;
        if (steps != UNKNOWN) {
            int filled = (int) Math.min(BAR_WIDTH, (long) BAR_WIDTH * done / steps);
            count = " " + "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " + done + "/" + steps;
        }
        terminal.status(String.format(
                Locale.ROOT, "%3.0f s  %s%s  %s", seconds(), stage, count, ShortNames.withoutPackages(current)));
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        if (isShown()) {
            terminal.status("");
        }
        stage = "";
    }
}
