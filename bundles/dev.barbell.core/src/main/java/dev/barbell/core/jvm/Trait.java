package dev.barbell.core.jvm;

/** What a test JVM was seen to do that Barbell's own runner does not. The agent's Trait has the same names. */
public enum Trait {
    /** The build leaves out some tests of the classes that it runs, by tag or by name. */
    FILTERED,
    PARALLEL,
    /** The project has chosen an order for its classes. */
    CLASS_ORDER
}
