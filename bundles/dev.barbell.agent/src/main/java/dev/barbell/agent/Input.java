package dev.barbell.agent;

/** Something that running code was seen to use. */
final class Input {
    /** The controller's Input has the same names. Files and libraries go by their absolute paths here. */
    enum Kind {
        ENTERED,
        DECLARATIONS,
        CLASS_HEAD,
        LINE_NUMBERS,
        STATE_USED,
        DATABASE_WRITTEN,
        DELETED,
        RESOURCE,
        FILE,
        PRESENCE,
        FOLDER,
        LIBRARY,
        PROPERTY,
        VARIABLE,
        PROCESS,
        WRITTEN,
        READ_BACK
    }

    /** Ends the name of properties or variables that were read all at once. */
    static final String ANY = "*";

    final Kind kind;
    final String name;

    Input(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Input && ((Input) other).kind == kind && ((Input) other).name.equals(name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + kind.hashCode();
    }
}
