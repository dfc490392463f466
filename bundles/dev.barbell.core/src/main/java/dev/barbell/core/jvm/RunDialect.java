package dev.barbell.core.jvm;

import dev.barbell.model.recording.SuiteId;
import java.io.DataInputStream;
import java.util.concurrent.Callable;

/** The runner that discovers, runs and records tests. */
record RunDialect(SuiteId suite, RunContext context) implements RunnerProcess.Dialect<Event> {
    @Override
    public String mainClass() {
        return "dev.barbell.runner.RunnerMain";
    }

    @Override
    public boolean needsAgent() {
        return true;
    }

    @Override
    public Callable<Event> readerOf(DataInputStream in) {
        return new EventReader(in, suite, context)::next;
    }

    @Override
    public Event lost(String cause, boolean timedOut) {
        return new Event.Lost(cause);
    }

    @Override
    public boolean isIdle(Event event) {
        return event instanceof Event.Idle || event instanceof Event.Found;
    }
}
