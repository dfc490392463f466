package dev.barbell.core.host;

/** Another process or thread holds the project's lock. */
public final class ProjectBusyException extends InputException {
    private static final long serialVersionUID = 1;

    public ProjectBusyException() {
        super("Another Barbell is running this project's tests. Wait for it to end, or stop it.");
    }
}
