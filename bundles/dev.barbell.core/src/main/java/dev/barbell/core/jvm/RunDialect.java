package dev.barbell.core.jvm;

import dev.barbell.source.InstrumentedProgram;
import java.io.DataInputStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The runner that discovers, runs and records tests. */
record RunDialect(String module, @Nullable InstrumentedProgram probed) implements RunnerProcess.Dialect<Event> {
    @Override
    public String mainClass() {
        return "dev.barbell.runner.RunnerMain";
    }

    @Override
    public Callable<Event> readerOf(DataInputStream in) {
        return new EventReader(in, module, probed)::next;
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
