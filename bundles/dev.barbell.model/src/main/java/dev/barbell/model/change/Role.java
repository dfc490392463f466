package dev.barbell.model.change;

/** What a file is to a project. */
public enum Role {
    MAIN,
    TEST,
    /** A resource, a build file or a library. */
    OTHER
}
