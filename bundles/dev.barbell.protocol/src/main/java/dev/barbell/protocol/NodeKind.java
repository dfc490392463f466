package dev.barbell.protocol;

/** The kinds of node in a framework's tree. */
public enum NodeKind {
    /** An engine, or whatever else is around all the classes. */
    ENGINE,
    /** A class or a suite. */
    CONTAINER,
    /** A test method that makes invocations as it runs. */
    TEMPLATE,
    INVOCATION
}
