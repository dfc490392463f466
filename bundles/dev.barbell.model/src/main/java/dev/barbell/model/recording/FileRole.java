package dev.barbell.model.recording;

/** What a file is to a project. */
public enum FileRole {
    MAIN,
    TEST,
    /** The build copies it to the class path. */
    RESOURCE,
    /** A build file, or a source in another language. */
    OTHER;

    public boolean isJava() {
        return this == MAIN || this == TEST;
    }
}
