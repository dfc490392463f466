package dev.barbell.core.run;

import java.util.Comparator;
import java.util.NavigableSet;

/** Something that a test leaves changed for later ones. */
record LeftState(Kind kind, String name) implements Comparable<LeftState> {
    private static final Comparator<LeftState> ORDER =
            Comparator.comparing(LeftState::kind).thenComparing(LeftState::name);

    enum Kind {
        /** Only the tests of the same suite see it. Its name is the agent's, and reads as words. */
        OF_SUITE,
        FILE
    }

    static LeftState ofSuite(String name) {
        return new LeftState(Kind.OF_SUITE, name);
    }

    static LeftState file(String path) {
        return new LeftState(Kind.FILE, path);
    }

    /** Those of its kind whose names start with its own. */
    NavigableSet<LeftState> prefixOf(NavigableSet<LeftState> states) {
        return states.subSet(this, true, new LeftState(kind, name + Character.MAX_VALUE), false);
    }

    String inWords() {
        return kind == Kind.FILE ? "the file " + name : name;
    }

    @Override
    public int compareTo(LeftState other) {
        return ORDER.compare(this, other);
    }
}
