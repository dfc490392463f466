package dev.barbell.model.reliability;

import dev.barbell.model.recording.Recording;
import java.util.List;

/** A project's methods by priority, and the critical path from any of them. */
public final class Priorities {
    private final Activity activity;
    private final List<MethodPriority> methods;
    private final Dependences dependences;

    /** The survey is that of the recording's program. */
    public Priorities(Survey survey, Recording recording) {
        activity = new Activity(recording);
        methods = MethodPriority.of(survey, activity);
        dependences = new Dependences(survey, activity);
    }

    public Activity activity() {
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
