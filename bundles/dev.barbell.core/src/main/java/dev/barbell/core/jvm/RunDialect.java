package dev.barbell.core.jvm;

import dev.barbell.model.recording.SuiteId;
import java.io.DataInputStream;
import java.util.concurrent.Callable;

/** The runner that discovers, runs and records tests. */
record RunDialect(SuiteId suite, RunContext context) implements RunnerProcess.Dialect<JvmEvent> {
    @Override
    public String mainClass() {
        return "dev.barbell.runner.RunnerMain";
    }

    @Override
    public boolean needsAgent() {
        return true;
    }

    @Override
    public Callable<JvmEvent> readerOf(DataInputStream in) {
        return new EventReader(in, suite, context)::next;
    }

    @Override
    public JvmEvent lost(String cause, boolean timedOut) {
        return new JvmEvent.Lost(cause);
    }

    @Override
    public boolean isIdle(JvmEvent event) {
        return event instanceof JvmEvent.Idle || event instanceof JvmEvent.Found;
    }
}
