package dev.barbell.protocol;

/** The words for the parts of a JVM's global state that a test may leave changed. */
public final class StateNames {
    public static final String LOCALE = "the locale";
    public static final String TIME_ZONE = "the time zone";
    /** The property's name follows. */
    public static final String PROPERTY = "the property ";

    private StateNames() {}
}
