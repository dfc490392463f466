package dev.barbell.protocol;

/** What a build's test JVM was seen to do that Barbell's own runner does not. */
public enum LaunchTrait {
    /** The build leaves out some tests of the classes that it runs, by tag or by name. */
    FILTERED,
    PARALLEL,
    /** The project has chosen an order for its classes. */
    CLASS_ORDER
}
