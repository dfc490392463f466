package dev.barbell.model.reliability;

import dev.barbell.model.recording.Recording;
import java.util.List;

/** A project's methods by priority, and the critical path from any of them. */
public final class MethodPriorities {
    private final ExecutionProfile activity;
    private final List<MethodPriority> methods;
    private final Dependences dependences;

    /** The static analysis is that of the recording's program. */
    public MethodPriorities(StaticAnalysis staticAnalysis, Recording recording) {
        activity = new ExecutionProfile(recording);
        methods = MethodPriority.of(staticAnalysis, activity);
        dependences = new Dependences(staticAnalysis, activity);
    }

    public ExecutionProfile activity() {
        return activity;
    }

    /** The highest first. */
    public List<MethodPriority> methods() {
        return methods;
    }

    public CriticalPath pathFrom(MethodPriority root) {
        return CriticalPath.from(root, dependences);
    }
}
