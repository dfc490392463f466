package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used.Kind;

/** Something that running code was seen to use. */
final class UsedInput {

    /** Ends the name of properties or variables that were read all at once. */
    static final String ANY = "*";

    final Kind kind;
    final String name;

    UsedInput(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UsedInput && ((UsedInput) other).kind == kind && ((UsedInput) other).name.equals(name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + kind.hashCode();
    }
}
