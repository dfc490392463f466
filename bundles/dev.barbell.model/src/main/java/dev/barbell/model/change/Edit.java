package dev.barbell.model.change;

import dev.barbell.model.program.Method;

/**
 * One difference between two versions of a Java file. Lines are those of the older version.
 *
 * @param type the simple name of the class that it is in
 * @param member the name of the method or field, or empty for the class itself
 * @param size how many statements it removes and adds
 */
public record Edit(Kind kind, String type, String member, int firstLine, int lastLine, int size) {
    public enum Kind {
        /** The statements on these lines were changed or removed. */
        STATEMENTS,
        /** Statements were added, which run only if the one on this line does. */
        INSERTION,
        /** A method was added or removed, or has other modifiers, types or annotations. */
        SIGNATURE,
        /** Anything else outside of methods: a field, a constant, an initializer, the head of a class. */
        DECLARATION
    }

    public static Edit of(Kind kind, String type, String member) {
        return new Edit(kind, type, member, 0, 0, 1);
    }

    public boolean hasLines() {
        return kind == Kind.STATEMENTS || kind == Kind.INSERTION;
    }

    /** As in {@code Parser.next}. */
    public String name() {
        if (member.equals(Method.CONSTRUCTOR)) {
            return "new " + type;
        }
        return member.isEmpty() ? type : type + "." + member;
    }
}
